import { zodResolver } from '@hookform/resolvers/zod';
import { Gavel } from 'lucide-react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useTerms } from '@/features/items/terms';
import { number } from '@/i18n/format';
import { Button, TextField } from '@/ui';
import { count } from '@/ui/schemas';
import type { Auction } from './queries';
import { LATE_MINUTES } from './TimeLeft';

interface BidFormProps {
  auction: Auction;
  busy: boolean;
  onBid: (amount: number) => void;
}

export function BidForm({ auction: { currency, minimumBid, buyout }, busy, onBid }: BidFormProps) {
  const { t } = useTranslation('auctions');
  const least = t('bid.least', { least: number(minimumBid) });
  const {
    register,
    handleSubmit,
    watch,
    formState: { errors },
  } = useForm({
    resolver: zodResolver(z.object({ amount: count.refine((bid) => bid >= minimumBid, least) })),
    // It does not follow the least bid, which could raise it under the player's finger.
    defaultValues: { amount: String(minimumBid) },
  });
  const buysOut = buyout != null && (count.safeParse(watch('amount')).data ?? 0) >= buyout;
  return (
    <form className="stack" noValidate onSubmit={handleSubmit(({ amount }) => onBid(amount))}>
      <TextField
        label={t('bid.amount', { currency: useTerms().currencyName(currency) })}
        hint={buysOut ? t('bid.buysOut') : least}
        inputMode="numeric"
        autoComplete="off"
        error={errors.amount}
        {...register('amount')}
      />
      <Button type="submit" variant="primary" icon={Gavel} busy={busy}>
        {t('bid.action')}
      </Button>
      <p className="muted small">{t('bid.terms', { minutes: LATE_MINUTES })}</p>
    </form>
  );
}
