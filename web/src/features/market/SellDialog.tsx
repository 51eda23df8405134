import { useTranslation } from 'react-i18next';
import type { Copy, Stack } from '@/api/types';
import { tradableUnits } from '@/features/items/bound';
import { ItemGrid } from '@/features/items/ItemGrid';
import { useInventory } from '@/features/items/queries';
import { Async, Dialog, Empty } from '@/ui';
import { AccountLink } from './AccountLink';
import { SellForm } from './SellForm';
import { useIsLinked } from './useAccountLink';

const idOf = (goods: Copy | Stack) => ('id' in goods ? goods.id : goods.itemId);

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
  const isLinked = useIsLinked();
  return (
    <Dialog title={t('sell.title')} size="wide" onClose={onClose}>
      {isLinked ? (
        <Async query={inventory}>
          {({ bag, pouch }) => {
            const offered = [
              ...bag.filter(({ locked }) => !locked),
              ...pouch.filter(({ kind }) => kind !== 'lootBox'),
            ].filter((goods) => tradableUnits(goods) > 0);
            const chosen = offered.find((goods) => idOf(goods) === chosenId);
            if (chosen)
              return <SellForm goods={chosen} onBack={() => onChoose('')} onListed={onClose} />;
            if (offered.length === 0) return <Empty>{t('sell.empty')}</Empty>;
            return <ItemGrid items={offered} onPick={(goods) => onChoose(idOf(goods))} />;
          }}
        </Async>
      ) : (
        <AccountLink />
      )}
    </Dialog>
  );
}
