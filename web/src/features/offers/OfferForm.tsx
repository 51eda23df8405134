import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import type { Schemas } from '@/api/types';
import { useRules } from '@/features/items/queries';
import { money, number } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Button, Facts, FormError, TextField } from '@/ui';
import { reais } from '@/ui/schemas';
import type { OfferRange } from './offerRange';

const OPEN_HOURS = 48;

interface OfferFormProps {
  listing: Schemas['Listing'];
  range: OfferRange;
  onSent: () => void;
}

export function OfferForm({ listing, range: { least, most }, onSent }: OfferFormProps) {
  const { t } = useTranslation('offers');
  const fillHours = useRules().data?.trading?.fillHours;
  const range = t('make.range', { least: money(least), most: money(most) });
  const schema = z.object({
    price: reais.refine((cents) => cents >= least && cents <= most, range),
  });
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({ resolver: zodResolver(schema), defaultValues: { price: '' } });
  const offer = useIntent(
    (priceCents: number) =>
      write.POST('/api/market/offers', {
        body: { listingId: listing.id, quantity: listing.quantity, priceCents },
      }),
    { done: () => t('make.done'), onSuccess: onSent, inlineError: true },
  );
  return (
    <form className="stack" noValidate onSubmit={handleSubmit(({ price }) => offer.start(price))}>
      <Facts
        rows={[
          ...(listing.quantity > 1 ? [[t('quantity'), number(listing.quantity)] as const] : []),
          [t('asked'), money(listing.priceCents)],
        ]}
      />
      <TextField
        label={t(listing.quantity > 1 ? 'make.priceOfAll' : 'make.price')}
        hint={range}
        inputMode="decimal"
        autoComplete="off"
        error={errors.price}
        {...register('price')}
      />
      <p className="muted small">{t('make.terms', { openHours: OPEN_HOURS, fillHours })}</p>
      <FormError error={offer.error} />
      <Button type="submit" variant="primary" busy={offer.isPending}>
        {t('make.action')}
      </Button>
    </form>
  );
}
