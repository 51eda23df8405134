import { t } from 'i18next';
import { useTranslation } from 'react-i18next';
import { useUses } from '@/api/mechanics';
import type { Schemas } from '@/api/types';
import {
  bundle,
  CREDITS,
  givenItem,
  MAX_QUANTITY,
  takenItem,
  wordBundle,
  type Bundle,
} from '@/features/admin/bundle';
import {
  checked,
  group,
  instant,
  kept,
  line,
  list,
  mapped,
  oneOf,
  optional,
  preset,
  whole,
  type Variant,
} from '@/features/admin/form';
import { column } from '@/features/admin/table';
import { dateTime, number } from '@/i18n/format';
import { write } from '@/intent';
import { Collection, named } from './Collection';
import { periodColumn } from './periodColumn';
import type { Content } from './useContent';
import { itemName, oddsColumn, weight } from './weighted';

type Exchange = Schemas['Exchange'];
type Limit = Exchange['limit'];
type Period = Schemas['ExchangePeriod'];

const MAX_OUTCOMES = 200;

function limit() {
  const count = preset(whole(t('admin-content:exchange.count'), { min: 1, max: MAX_QUANTITY }), 1);
  const each = (per: Period): Variant<Limit> => ({
    label: t(`admin-content:exchange.per.${per}`),
    field: mapped<number, Limit>(
      count,
      (count) => ({ count, per }),
      (limit) => limit?.count,
    ),
  });
  return oneOf<Limit, Period | 'none'>(
    t('admin-content:exchange.limit'),
    (limit) => limit?.per ?? 'none',
    {
      none: { label: t('admin-content:exchange.unlimited'), field: kept() },
      day: each('day'),
      week: each('week'),
      ever: each('ever'),
    },
  );
}

function exchangeForm({ rules }: Content, hasQualities: boolean) {
  const currencies = ['gold', 'diamonds', ...Object.keys(rules.currencies ?? {})];
  return checked(
    group<Exchange>({
      name: line(t('admin:name')),
      cost: bundle({
        label: t('admin-content:exchange.cost'),
        hint: t('admin-content:exchange.costHint'),
        currencies: [...currencies, CREDITS],
        item: takenItem(),
      }),
      outcomes: list(
        {
          label: t('admin-content:exchange.outcomes'),
          each: t('admin-content:exchange.outcome'),
          hint: t('admin-content:exchange.outcomesHint'),
          min: 1,
          max: MAX_OUTCOMES,
        },
        group<Schemas['ExchangeOutcome']>({
          weight: weight(),
          give: bundle({
            label: t('admin-content:box.gives'),
            currencies,
            item: givenItem({ hasQualities }),
          }),
        }),
      ),
      limit: limit(),
      startsAt: optional(
        instant(t('admin-content:startsAt'), t('admin-content:exchange.dateHint')),
      ),
      endsAt: optional(instant(t('admin-content:endsAt'))),
    }),
    ({ startsAt, endsAt }) => !startsAt || !endsAt || startsAt < endsAt,
    'beforeStart',
    'endsAt',
  );
}

const wordGoods = (content: Content, goods?: Bundle) =>
  wordBundle(goods, (id) => itemName(content, id));

const wordLimit = (limit: Limit) =>
  limit && t(`admin-content:exchange.times.${limit.per}`, { times: number(limit.count) });

const wordDates = ({ startsAt, endsAt }: Exchange) =>
  [
    startsAt && t('admin-content:exchange.from', { at: dateTime(startsAt) }),
    endsAt && t('admin-content:exchange.until', { at: dateTime(endsAt) }),
  ]
    .filter(Boolean)
    .join(' · ');

export function Exchanges() {
  const { t } = useTranslation('admin-content');
  const uses = useUses();
  return (
    <Collection<Exchange>
      view="exchanges"
      pieces={({ rules }) => named(rules.exchanges)}
      columns={(content) => [
        column(t('exchange.cost'), ({ value }) => wordGoods(content, value.cost)),
        oddsColumn(
          t('exchange.outcomes'),
          ({ value }) => value.outcomes,
          ({ give }) => wordGoods(content, give),
        ),
        column(t('exchange.limit'), ({ value }) => wordLimit(value.limit)),
        column(t('exchange.dates'), ({ value }) => wordDates(value)),
        periodColumn(),
      ]}
      field={(content) => exchangeForm(content, uses('crafting'))}
      put={(request) => write.PUT('/api/admin/content/exchanges/{id}', request)}
      remove={(request) => write.DELETE('/api/admin/content/exchanges/{id}', request)}
    />
  );
}
