import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import type { Copy, Schemas } from '@/api/types';
import { ItemLine } from '@/features/items/ItemIcon';
import { useTerms } from '@/features/items/terms';
import { Proceeds } from '@/features/market/Proceeds';
import { useIntent, write } from '@/intent';
import { Button, FormError, SelectField, TextField } from '@/ui';
import { count, orBlank } from '@/ui/schemas';

const MOST_HOURS = 168;

interface StartFormProps {
  copy: Copy;
  currencies: string[];
  onBack: () => void;
  onStarted: () => void;
}

export function StartForm({ copy, currencies, onBack, onStarted }: StartFormProps) {
  const { t } = useTranslation(['auctions', 'market']);
  const { currencyName } = useTerms();
  const schema = z
    .object({
      currency: z.string(),
      startingBid: count,
      buyout: orBlank(count),
      hours: count.refine((hours) => hours <= MOST_HOURS, t('market:atMost', { most: MOST_HOURS })),
    })
    .refine(({ startingBid, buyout }) => buyout === null || buyout >= startingBid, {
      path: ['buyout'],
      error: t('start.lowBuyout'),
    });
  const {
    register,
    handleSubmit,
    watch,
    formState: { errors },
  } = useForm({
    resolver: zodResolver(schema),
    defaultValues: { currency: currencies[0] ?? '', startingBid: '', buyout: '', hours: '24' },
  });
  const start = useIntent(
    (body: Schemas['NewAuction']) => write.POST('/api/market/auctions', { body }),
    { done: () => t('start.done'), onSuccess: onStarted, inlineError: true },
  );
  const wholeNumber = (name: 'startingBid' | 'buyout' | 'hours') =>
    ({
      inputMode: 'numeric',
      autoComplete: 'off',
      error: errors[name],
      ...register(name),
    }) as const;
  return (
    <form
      className="stack"
      noValidate
      onSubmit={handleSubmit((terms) => start.start({ inventoryItemId: copy.id, ...terms }))}
    >
      <div className="row">
        <ItemLine item={copy} />
        <Button size="small" onClick={onBack}>
          {t('market:sell.change')}
        </Button>
      </div>
      <div className="fields">
        <SelectField
          label={t('start.currency')}
          options={currencies.map((value) => ({ value, label: currencyName(value) }))}
          {...register('currency')}
        />
        <TextField label={t('start.hours')} {...wholeNumber('hours')} />
        <TextField label={t('startingBid')} {...wholeNumber('startingBid')} />
        <TextField label={t('buyout')} hint={t('start.optional')} {...wholeNumber('buyout')} />
      </div>
      <p className="muted small">{t('start.terms')}</p>
      <Proceeds
        currency={watch('currency')}
        price={count.safeParse(watch('startingBid')).data ?? 0}
      />
      <FormError error={start.error} />
      <Button type="submit" variant="primary" busy={start.isPending}>
        {t('start.action')}
      </Button>
    </form>
  );
}
