import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import type { Schemas } from '@/api/types';
import { HeroLine } from '@/features/heroes/HeroLine';
import { useRules } from '@/features/items/queries';
import { useIntent, write } from '@/intent';
import { Button, FormError, TextField } from '@/ui';
import { count } from '@/ui/schemas';
import { Proceeds } from '../Proceeds';
import { StopsHunt } from '../StopsHunt';

interface OfferFormProps {
  hero: Schemas['Hero'];
  onBack: () => void;
  onOffered: () => void;
}

export function OfferForm({ hero, onBack, onOffered }: OfferFormProps) {
  const { t } = useTranslation('market');
  const most = useRules().data?.trading?.maxRentalHours ?? Infinity;
  const schema = z.object({
    priceGold: count,
    hours: count.refine((hours) => hours <= most, t('atMost', { most })),
  });
  const {
    register,
    handleSubmit,
    watch,
    formState: { errors },
  } = useForm({
    resolver: zodResolver(schema),
    defaultValues: { priceGold: '', hours: '24' },
  });
  const offer = useIntent(
    (body: Schemas['RentalOffer']) => write.POST('/api/market/rentals', { body }),
    {
      done: () => t('rentals.offered'),
      onSuccess: onOffered,
      inlineError: true,
    },
  );
  return (
    <form
      className="stack"
      noValidate
      onSubmit={handleSubmit((terms) => offer.start({ heroId: hero.id, ...terms }))}
    >
      <div className="row">
        <HeroLine hero={hero} />
        <Button size="small" onClick={onBack}>
          {t('sell.change')}
        </Button>
      </div>
      <div className="fields">
        <TextField
          label={t('rentals.price')}
          inputMode="numeric"
          autoComplete="off"
          error={errors.priceGold}
          {...register('priceGold')}
        />
        <TextField
          label={t('rentals.hours')}
          inputMode="numeric"
          error={errors.hours}
          {...register('hours')}
        />
      </div>
      <Proceeds currency="gold" price={count.safeParse(watch('priceGold')).data ?? 0} />
      <p className="muted small">{t('rentals.offerText')}</p>
      <StopsHunt hero={hero} />
      <FormError error={offer.error} />
      <Button type="submit" variant="primary" busy={offer.isPending}>
        {t('rentals.offerAction')}
      </Button>
    </form>
  );
}
