import type { ReactNode } from 'react';
import type { Schemas } from '@/api/types';
import { Amount } from './Amount';
import { ItemLine } from './ItemIcon';
import { useCatalogLook } from './queries';
import { qualityAt } from './taxonomy';

export type Bundle = Pick<Schemas['Bundle'], 'currencies' | 'items'>;
type Line = NonNullable<Bundle['items']>[number];

export const isEmpty = ({ currencies = {}, items = [] }: Bundle) =>
  Object.keys(currencies).length + items.length === 0;

function BundleItem({ line, name, times }: { line: Line; name?: string; times: number }) {
  const { itemId, quantity, qualityIndex, tradable } = line;
  const look = useCatalogLook({ itemId, name: name ?? itemId });
  return (
    <ItemLine
      item={{
        ...look,
        quantity: (quantity ?? 1) * times,
        tradable: tradable ?? undefined,
        ...(qualityIndex != null && { qualityIndex, quality: qualityAt(qualityIndex) }),
      }}
    />
  );
}

interface BundleListProps {
  bundle: Bundle;
  /** By item id. They show until the catalog has answered. */
  itemNames?: Partial<Record<string, string>>;
  times?: number;
  empty?: ReactNode;
}

export function BundleList({ bundle, itemNames, times = 1, empty }: BundleListProps) {
  if (isEmpty(bundle)) return empty;
  return (
    <ul className="item-bundle">
      {Object.entries(bundle.currencies ?? {}).map(([currency, amount]) => (
        <li key={currency}>
          <Amount currency={currency} value={amount * times} />
        </li>
      ))}
      {bundle.items?.map((line, position) => (
        <li key={position}>
          <BundleItem line={line} name={itemNames?.[line.itemId]} times={times} />
        </li>
      ))}
    </ul>
  );
}
