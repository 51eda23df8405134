import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Schemas } from '@/api/types';
import { Amount } from '@/features/items/Amount';
import { ItemName } from '@/features/items/ItemName';
import { currencyName } from '@/features/items/terms';
import { money, number } from '@/i18n/format';
import { Badge } from '@/ui';

/** Goods in escrow are shown as movements too. */
type Movement = Schemas['LedgerMovement'] | Schemas['PlayerFile']['escrow'][number]['goods'];

function assetOf(movement: Movement) {
  if (movement.asset === 'currency') return currencyName(movement.currency);
  if (movement.asset === 'hero') return movement.heroId;
  return movement.asset === 'copy'
    ? `${movement.itemId} ${movement.inventoryItemId}`
    : movement.itemId;
}

export function Goods({ goods }: { goods: Movement }) {
  const { t } = useTranslation('admin-players');
  const amount = Math.abs(goods.amount);
  return (
    <>
      {goods.asset === 'currency' && <Amount currency={goods.currency} value={amount} />}
      {goods.asset === 'hero' && t('hero')}
      {goods.asset === 'stack' && (
        <span className="clip">
          {number(amount)} <ItemName itemId={goods.itemId} />
        </span>
      )}
      {goods.asset === 'copy' && (
        <Link className="clip admin-copy" to={`/admin/copies/${goods.inventoryItemId}`}>
          <ItemName itemId={goods.itemId} />
        </Link>
      )}
    </>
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
        <Badge key={index} tone={movement.amount < 0 ? 'bad' : 'good'}>
          {movement.amount < 0 ? '−' : '+'}
          <Goods goods={movement} />
        </Badge>
      ))}
    </div>
  );
}
