import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount } from '@/features/items/Amount';
import { useRules } from '@/features/items/queries';
import { InInventory } from '@/features/orders/Whereabouts';
import { number } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Button, Confirm, Panel } from '@/ui';
import { Art } from '@/ui/art/Art';

export function Promotion() {
  const { t } = useTranslation('store');
  const price = useRules().data?.crafting?.promotionDiamonds;
  const [confirming, setConfirming] = useState(false);
  const buy = useIntent(() => write.POST('/api/crafting/promotion'), {
    done: () => t('promotion.done'),
  });
  const bought = buy.data?.item;
  if (price === undefined) return null;
  return (
    <Panel title={t('promotion.shelf')}>
      <p className="muted small">{t('promotion.about')}</p>
      <ul className="products">
        <li>
          <Art name="promotion" />
          <b>{t('promotion.name')}</b>
          <Button busy={buy.isPending} onClick={() => setConfirming(true)}>
            <Amount currency="diamonds" value={price} />
          </Button>
        </li>
      </ul>
      {bought && <InInventory copyId={bought.id} />}
      {confirming && (
        <Confirm
          title={t('promotion.name')}
          action={t('promotion.buy')}
          onConfirm={() => buy.start()}
          onClose={() => setConfirming(false)}
        >
          {t('promotion.cost', { price: number(price) })}
        </Confirm>
      )}
    </Panel>
  );
}
