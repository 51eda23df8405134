import { t } from 'i18next';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Schemas } from '@/api/types';
import { Amount } from '@/features/items/Amount';
import { ItemName } from '@/features/items/ItemName';
import { money, number } from '@/i18n/format';
import { Badge } from '@/ui';

type Movement = Schemas['LedgerMovement'];

function assetOf(movement: Movement) {
  if (movement.asset === 'currency') return t(`items:currency.${movement.currency}`);
  if (movement.asset === 'hero') return movement.heroId;
  return movement.asset === 'copy'
    ? `${movement.itemId} ${movement.inventoryItemId}`
    : movement.itemId;
}

function Moved({ movement }: { movement: Movement }) {
  const { t } = useTranslation('admin-players');
  const amount = Math.abs(movement.amount);
  return (
    <Badge tone={movement.amount < 0 ? 'bad' : 'good'}>
      {movement.amount < 0 ? '−' : '+'}
      {movement.asset === 'currency' && <Amount currency={movement.currency} value={amount} />}
      {movement.asset === 'hero' && t('hero')}
      {movement.asset === 'stack' && (
        <span className="clip">
          {number(amount)} <ItemName itemId={movement.itemId} />
        </span>
      )}
      {movement.asset === 'copy' && (
        <Link className="clip admin-copy" to={`/admin/copies/${movement.inventoryItemId}`}>
          <ItemName itemId={movement.itemId} />
        </Link>
      )}
    </Badge>
  );
}

const amountOf = (movement: Movement) =>
  movement.asset === 'currency' && movement.currency === 'creditsCents'
    ? money(movement.amount)
    : number(movement.amount);

export const movementsAsText = (movements: Movement[]) =>
  movements.map((each) => `${assetOf(each)}: ${amountOf(each)}`).join(' | ');

export function Movements({ movements }: { movements: Movement[] }) {
  if (movements.length === 0) return null;
  return (
    <div className="row admin-long admin-movements">
      {movements.map((movement, index) => (
        <Moved key={index} movement={movement} />
      ))}
    </div>
  );
}
