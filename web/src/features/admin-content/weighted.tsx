import { t } from 'i18next';
import { useWatch } from 'react-hook-form';
import type { Schemas } from '@/api/types';
import { choice, group, list, preset, whole, type Field } from '@/features/admin/form';
import { Input } from '@/features/admin/form/controls';
import { column } from '@/features/admin/table';
import { percent } from '@/i18n/format';
import { wholeNumber } from '@/ui/schemas';
import type { Content } from './useContent';

export const MAX_WEIGHT = 1_000_000;

const sum = (weights: number[]) => weights.reduce((total, weight) => total + weight, 0);

function Weight({ name }: { name: string }) {
  const [, listName = '', index] = /^(.*)\.(\d+)\.row\.weight$/.exec(name) ?? [];
  const rows = useWatch<Record<string, { row: { weight: string } }[]>>({ name: listName });
  const weights = (rows as { row: { weight: string } }[]).map(
    ({ row }) => wholeNumber('').safeParse(row.weight).data ?? 0,
  );
  const share = (weights[Number(index)] ?? 0) / (sum(weights) || 1);
  return (
    <Input
      name={name}
      label={t('admin-content:weight')}
      hint={t('admin-content:chance', { chance: percent(share) })}
      inputMode="numeric"
    />
  );
}

/** The `weight` of a row in a list. It shows the chance that this comes to. */
export const weight = (): Field<number> => ({
  ...preset(whole('', { min: 1, max: MAX_WEIGHT }), 1),
  render: (name) => <Weight name={name} />,
});

export function weightedItems(
  label: string,
  max: number,
  items: Schemas['CatalogItem'][],
): Field<Schemas['DropOdds'][]> {
  const offered = items.filter((item) => !item.retired);
  return list(
    { label, each: t('admin:item'), min: 1, max },
    group<Schemas['DropOdds']>({
      itemId: choice(
        t('admin:item'),
        offered.map(({ id, name }) => ({ value: id, label: name })),
      ),
      weight: weight(),
    }),
  );
}

export const itemName = ({ items }: Content, id: string) =>
  items.find((item) => item.id === id)?.name ?? id;

export function oddsColumn<Row, Odds extends { weight: number }>(
  title: string,
  oddsOf: (row: Row) => Odds[],
  nameOf: (odds: Odds) => string,
) {
  const lines = (row: Row) => {
    const total = sum(oddsOf(row).map((odds) => odds.weight));
    return oddsOf(row).map((odds) => [nameOf(odds), percent(odds.weight / total)] as const);
  };
  return column<Row>(
    title,
    (row) =>
      lines(row)
        .map((line) => line.join(' '))
        .join(' | '),
    (row) => (
      <ul className="admin-odds admin-long">
        {lines(row).map(([name, chance], index) => (
          <li key={index}>
            {name}: <b>{chance}</b>
          </li>
        ))}
      </ul>
    ),
  );
}
