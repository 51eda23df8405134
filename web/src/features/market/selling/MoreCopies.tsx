import { useTranslation } from 'react-i18next';
import type { Copy } from '@/api/types';
import { ItemGrid } from '@/features/items/ItemGrid';
import { Button } from '@/ui';

/** A batch holds 20, with the copy that the form began from. */
const MOST_OTHERS = 19;

interface MoreCopiesProps {
  others: Copy[];
  chosenIds: string[];
  onChange: (ids: string[]) => void;
}

export function MoreCopies({ others, chosenIds, onChange }: MoreCopiesProps) {
  const { t } = useTranslation('market');
  const most = others.slice(0, MOST_OTHERS).map(({ id }) => id);
  const isFull = chosenIds.length === most.length;
  const isChosen = ({ id }: Copy) => chosenIds.includes(id);
  const toggle = (copy: Copy) =>
    onChange(isChosen(copy) ? chosenIds.filter((id) => id !== copy.id) : [...chosenIds, copy.id]);
  return (
    <>
      <div className="row">
        <h3 className="grow">{t('sell.moreCopies')}</h3>
        <Button size="small" onClick={() => onChange(isFull ? [] : most)}>
          {isFull ? t('sell.addNone') : t('sell.addAll', { copies: most.length })}
        </Button>
      </div>
      <ItemGrid
        items={others}
        isSelected={isChosen}
        isDisabled={(copy) => isFull && !isChosen(copy)}
        onPick={toggle}
      />
    </>
  );
}
