import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useCatalogItem } from '@/features/items/queries';
import { Async, Button, Dialog } from '@/ui';
import { ItemPicker } from '../item/ItemPicker';
import { PlaceForm } from './PlaceForm';

function ForItem({ itemId, onPlaced }: { itemId: string; onPlaced: () => void }) {
  return (
    <Async query={useCatalogItem(itemId)}>
      {(item) => <PlaceForm item={item} onPlaced={onPlaced} />}
    </Async>
  );
}

/** The button that begins a buy order, from `itemId` if there is one. */
export function PlaceOrder({ itemId = '' }: { itemId?: string }) {
  const { t } = useTranslation('market');
  const [chosenId, setChosenId] = useState<string>();
  const close = () => setChosenId(undefined);
  return (
    <>
      <Button variant="primary" icon={Plus} onClick={() => setChosenId(itemId)}>
        {t('buyOrders.place')}
      </Button>
      {chosenId !== undefined && (
        <Dialog title={t('buyOrders.place')} onClose={close}>
          <ItemPicker value={chosenId} onChange={setChosenId} />
          {chosenId && <ForItem key={chosenId} itemId={chosenId} onPlaced={close} />}
        </Dialog>
      )}
    </>
  );
}
