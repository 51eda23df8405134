import { useTranslation } from 'react-i18next';
import type { Copy } from '@/api/types';
import { statsText } from '@/features/items/attributes';
import { ItemLine } from '@/features/items/ItemIcon';
import { money } from '@/i18n/format';
import { worthCents } from './worth';

/** Copies that differ only by id become one line, and the dearest copy comes first. */
function alike(copies: readonly Copy[]) {
  const groups = new Map<string, [Copy, ...Copy[]]>();
  for (const copy of copies.toSorted((a, b) => b.valueCents - a.valueCents)) {
    const key = JSON.stringify({ ...copy, id: undefined });
    groups.set(key, [copy, ...(groups.get(key) ?? [])]);
  }
  return [...groups.values()];
}

/** What a bench is about to destroy, by name and worth. */
export function Losses({ copies }: { copies: readonly Copy[] }) {
  const { t } = useTranslation('forge');
  if (copies.length === 0) return null;
  return (
    <ul className="forge-losses" aria-label={t('loss.list')}>
      {alike(copies).map((group) => (
        <li key={group[0].id}>
          <ItemLine item={{ ...group[0], quantity: group.length }}>
            <span className="item-note">{statsText(group[0].stats)}</span>
          </ItemLine>
          <span className="price">{money(worthCents(group))}</span>
        </li>
      ))}
    </ul>
  );
}
