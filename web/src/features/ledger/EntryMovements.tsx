import './ledger.css';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { Amount } from '@/features/items/Amount';
import { ItemName } from '@/features/items/ItemName';
import { useShownQuality } from '@/features/items/look';
import { qualityAt } from '@/features/items/taxonomy';
import { number } from '@/i18n/format';
import { Badge } from '@/ui';

type Movement = Schemas['LedgerMovement'];

/** Copies that differ only by id, such as the nine of a synthesis, become one line. */
function merge(movements: Movement[]): Movement[] {
  const merged = new Map<string, Movement>();
  for (const movement of movements) {
    const key = JSON.stringify({
      ...movement,
      inventoryItemId: undefined,
      heroId: undefined,
      amount: Math.sign(movement.amount),
    });
    merged.set(key, { ...movement, amount: movement.amount + (merged.get(key)?.amount ?? 0) });
  }
  return [...merged.values()];
}

function Moved({ movement }: { movement: Movement }) {
  const { t } = useTranslation(['items', 'ledger']);
  const amount = Math.abs(movement.amount);
  const subLevel = movement.asset === 'copy' ? movement.qualityIndex % 10 : 0;
  const shownQuality = useShownQuality();
  const quality =
    movement.asset === 'copy' && shownQuality({ quality: qualityAt(movement.qualityIndex) });
  return (
    <Badge tone={movement.amount < 0 ? 'bad' : 'good'}>
      {movement.amount < 0 ? '−' : '+'}
      {movement.asset === 'currency' ? (
        <Amount currency={movement.currency} value={amount} />
      ) : (
        <span>
          {number(amount)} {'itemId' in movement && <ItemName itemId={movement.itemId} />}
          {movement.asset === 'hero' && t('ledger:hero', { count: amount })}
          {subLevel > 0 && ` [${subLevel}]`}
          {quality && ` · ${t(`quality.${quality}`)}`}
        </span>
      )}
    </Badge>
  );
}

export function EntryMovements({ movements, xp = 0 }: { movements: Movement[]; xp?: number }) {
  const { t } = useTranslation('ledger');
  return (
    <div className="row movements">
      {merge(movements).map((movement, index) => (
        <Moved key={index} movement={movement} />
      ))}
      {xp > 0 && <Badge tone="good">{t('xp', { xp: number(xp) })}</Badge>}
    </div>
  );
}
