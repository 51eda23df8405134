import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Copy } from '@/api/types';
import { Enhancements } from '@/features/items/Enhancements';
import { ItemGrid } from '@/features/items/ItemGrid';
import { ItemLine } from '@/features/items/ItemIcon';
import { Button, FormError, Notice } from '@/ui';
import { FillProceeds } from './FillProceeds';
import { useFill, type FillProps } from './useFill';

/** None is chosen for the player: a far better copy earns the same price. */
export function FillWithCopy({ copies, ...props }: FillProps & { copies: Copy[] }) {
  const { t } = useTranslation('market');
  const [chosenId, setChosenId] = useState<string>();
  const fill = useFill(props);
  const chosen = copies.find(({ id }) => id === chosenId);
  return (
    <>
      {copies.length > 0 ? (
        <p className="muted small">{t('buyOrders.chooseCopy')}</p>
      ) : (
        <Notice>{t('buyOrders.noCopy')}</Notice>
      )}
      <ItemGrid
        items={copies}
        isSelected={(copy) => copy === chosen}
        onPick={({ id }) => setChosenId(id)}
      />
      {chosen && (
        <div className="row">
          <ItemLine item={chosen}>
            <Enhancements affixes={chosen.affixes} gems={chosen.gems} />
          </ItemLine>
        </div>
      )}
      <FillProceeds order={props.order} units={1} />
      <FormError error={fill.error} />
      <Button
        variant="primary"
        disabled={!chosen}
        busy={fill.isPending}
        onClick={() => fill.start({ inventoryItemId: chosenId })}
      >
        {t('buyOrders.fill')}
      </Button>
    </>
  );
}
