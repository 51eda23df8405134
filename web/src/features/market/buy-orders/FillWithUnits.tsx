import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { Button, FormError, TextField } from '@/ui';
import { count } from '@/ui/schemas';
import { FillProceeds } from './FillProceeds';
import { useFill, type FillProps } from './useFill';

export function FillWithUnits({ owned, ...props }: FillProps & { owned: number }) {
  const { t } = useTranslation('market');
  const most = Math.min(owned, props.order.remaining);
  const schema = z.object({
    quantity: count.refine((quantity) => quantity <= most, t('atMost', { most })),
  });
  const {
    register,
    handleSubmit,
    watch,
    formState: { errors },
  } = useForm({
    resolver: zodResolver(schema),
    defaultValues: { quantity: String(most) },
  });
  const fill = useFill(props);
  return (
    <form className="stack" noValidate onSubmit={handleSubmit((body) => fill.start(body))}>
      <TextField
        label={t('quantity')}
        hint={t('sell.owned', { owned })}
        inputMode="numeric"
        error={errors.quantity}
        {...register('quantity')}
      />
      <FillProceeds order={props.order} units={count.safeParse(watch('quantity')).data ?? 0} />
      <FormError error={fill.error} />
      <Button type="submit" variant="primary" disabled={owned === 0} busy={fill.isPending}>
        {t('buyOrders.fill')}
      </Button>
    </form>
  );
}
