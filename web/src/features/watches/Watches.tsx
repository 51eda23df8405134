import './watches.css';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { ItemLine } from '@/features/items/ItemIcon';
import { useCatalogLook } from '@/features/items/queries';
import { itemAddress } from '@/features/market/item/itemAddress';
import { ItemPicker } from '@/features/market/item/ItemPicker';
import { PriceTag } from '@/features/market/price/PriceTag';
import { useIntent, write } from '@/intent';
import { Async, Button, ButtonLink, Empty, Panel } from '@/ui';
import { useWatches } from './useWatches';
import { WatchDialog } from './WatchDialog';
import { WatchItem } from './WatchItem';

function Row({ watch }: { watch: Schemas['Watch'] }) {
  const { t } = useTranslation(['watches', 'items']);
  const { itemId, currency, price, minQuality } = watch;
  const item = useCatalogLook({ itemId, name: watch.name });
  const remove = useIntent(
    () => write.DELETE('/api/market/watches/{id}', { params: { path: { id: itemId } } }),
    { done: () => t('removed', { name: item.name }) },
  );
  return (
    <li>
      <ItemLine item={item}>
        {minQuality && (
          <span className="item-note">
            {t('fromQuality', { quality: t(`items:quality.${minQuality}`) })}
          </span>
        )}
      </ItemLine>
      <span className="market-rate">
        <PriceTag value={price} currency={currency} />
        <small className="muted">{t('orLess')}</small>
      </span>
      <div className="row end watch-actions">
        <ButtonLink to={itemAddress(itemId, { currency })} size="small">
          {t('listings')}
        </ButtonLink>
        <WatchItem itemId={itemId} size="small" />
        <Button size="small" busy={remove.isPending} onClick={() => remove.start()}>
          {t('remove')}
        </Button>
      </div>
    </li>
  );
}

export function Watches() {
  const { t } = useTranslation('watches');
  const [addedId, add] = useState<string>();
  return (
    <Panel title={t('title')}>
      <ItemPicker onChange={add} none={t('add')} />
      <Async query={useWatches()}>
        {(watches) =>
          watches.length === 0 ? (
            <Empty art="scroll">{t('none')}</Empty>
          ) : (
            <ul className="list">
              {watches.map((watch) => (
                <Row key={watch.itemId} watch={watch} />
              ))}
            </ul>
          )
        }
      </Async>
      {addedId && <WatchDialog itemId={addedId} onClose={() => add(undefined)} />}
    </Panel>
  );
}
