import { useTranslation } from 'react-i18next';
import type { Copy, Stack } from '@/api/types';
import { tradableUnits } from '@/features/items/bound';
import { ItemGrid } from '@/features/items/ItemGrid';
import { useInventory } from '@/features/items/queries';
import { Async, Dialog, Empty } from '@/ui';
import { SellForm } from './SellForm';

const idOf = (goods: Copy | Stack) => ('id' in goods ? goods.id : goods.itemId);

const isAlike = (copy: Copy, goods: Copy | Stack) =>
  'id' in goods &&
  copy.id !== goods.id &&
  copy.itemId === goods.itemId &&
  copy.quality === goods.quality;

export function SellDialog({
  chosenId,
  onChoose,
  onClose,
}: {
  chosenId: string;
  onChoose: (id: string) => void;
  onClose: () => void;
}) {
  const { t } = useTranslation('market');
  const inventory = useInventory('quality');
  return (
    <Dialog title={t('sell.title')} size="wide" onClose={onClose}>
      <Async query={inventory}>
        {({ bag, pouch }) => {
          const copies = bag.filter(({ locked, tradable }) => tradable && !locked);
          const stacks = pouch.filter((stack) => stack.kind !== 'lootBox' && tradableUnits(stack));
          const offered = [...copies, ...stacks];
          const chosen = offered.find((goods) => idOf(goods) === chosenId);
          if (chosen)
            return (
              <SellForm
                goods={chosen}
                others={copies.filter((copy) => isAlike(copy, chosen))}
                onBack={() => onChoose('')}
                onListed={onClose}
              />
            );
          if (offered.length === 0) return <Empty>{t('sell.empty')}</Empty>;
          return <ItemGrid items={offered} onPick={(goods) => onChoose(idOf(goods))} />;
        }}
      </Async>
    </Dialog>
  );
}
