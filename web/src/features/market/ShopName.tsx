import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import type { Schemas } from '@/api/types';
import { useIntent, write } from '@/intent';
import { Button, ButtonLink, FormError, Panel, TextField } from '@/ui';
import { text } from '@/ui/schemas';
import { useShop } from './useShop';

const schema = z.object({ name: text(40) });

export function ShopName({ sellerId }: { sellerId: string }) {
  const { t } = useTranslation(['market', 'ui']);
  const shop = useShop(sellerId);
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({
    resolver: zodResolver(schema),
    values: { name: shop.data?.name ?? '' },
    resetOptions: { keepDirtyValues: true },
  });
  const rename = useIntent((body: Schemas['ShopName']) => write.PUT('/api/market/shop', { body }), {
    done: () => t('ui:saved'),
    inlineError: true,
  });
  return (
    <Panel title={t('myShop')}>
      <form className="stack" noValidate onSubmit={handleSubmit((body) => rename.start(body))}>
        <TextField
          label={t('shopName')}
          autoComplete="off"
          error={errors.name}
          {...register('name')}
        />
        <FormError error={rename.error ?? shop.error} />
        <div className="row end">
          <ButtonLink to={`/market/shops/${sellerId}`} variant="ghost">
            {t('visitShop')}
          </ButtonLink>
          <Button type="submit" busy={rename.isPending}>
            {t('ui:save')}
          </Button>
        </div>
      </form>
    </Panel>
  );
}
