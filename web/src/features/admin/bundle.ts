import { t } from 'i18next';
import type { Schemas } from '@/api/types';
import { QUALITIES, qualityAt } from '@/features/items/taxonomy';
import { money, number } from '@/i18n/format';
import {
  catalogItem,
  cents,
  checked,
  choice,
  distinct,
  group,
  kept,
  list,
  mapped,
  oneOf,
  optional,
  optionalChoice,
  preset,
  whole,
  type Field,
  type Option,
  type Variant,
} from './form';
import { currencyLabel, qualityOptions } from './labels';

type GiftItem = Schemas['GiftItem'];

/** Only one that is taken from a player names copies and deliveries. */
export type Bundle = Schemas['Taking'];

type Line =
  | { currency: string; amount: number }
  | { item: GiftItem }
  | { copyId: string }
  | { deliveryId: string };

/** In a bundle, real money has this id, and is counted in centavos. */
export const CREDITS = 'credits';

export const MAX_QUANTITY = 1_000_000_000;
const MAX_LINES = 75;
const SUB_LEVELS = 10;

const quantity = () =>
  optional(whole(t('admin:quantity'), { min: 1, max: MAX_QUANTITY, placeholder: '1' }));

/** An item that is asked for. Any copy of it will do. */
export const takenItem = () =>
  preset(
    group<Pick<GiftItem, 'itemId' | 'quantity'>>({
      itemId: catalogItem(t('admin:item')),
      quantity: quantity(),
    }),
    { itemId: '', quantity: 1 },
  );

export function givenItem({ hasQualities }: { hasQualities: boolean }): Field<GiftItem> {
  const typed = group({
    itemId: catalogItem(t('admin:item')),
    quantity: quantity(),
    quality: hasQualities
      ? optionalChoice(t('items:qualityLabel'), t('admin:bundle.usual'), qualityOptions())
      : kept<Schemas['Quality']>(),
    subLevel: hasQualities
      ? optional(whole(t('admin:bundle.subLevel'), { max: SUB_LEVELS - 1 }))
      : kept<number>(),
    binding: optionalChoice(t('admin:bundle.binding'), t('admin:bundle.usualBinding'), [
      { value: 'bound', label: t('items:bound') },
      { value: 'tradable', label: t('admin:bundle.tradable') },
    ]),
    affixes: kept<GiftItem['affixes']>(),
  });
  const item = mapped(
    checked(typed, (line) => !line.subLevel || line.quality !== undefined, 'choice', 'quality'),
    ({ quality, subLevel = 0, binding, ...line }): GiftItem => ({
      ...line,
      qualityIndex: quality && QUALITIES.indexOf(quality) * SUB_LEVELS + subLevel,
      tradable: binding ? binding === 'tradable' : undefined,
    }),
    ({ itemId, quantity, qualityIndex, tradable, affixes }) => ({
      itemId,
      quantity: quantity ?? undefined,
      quality: qualityIndex == null ? undefined : qualityAt(qualityIndex),
      subLevel: qualityIndex == null ? undefined : qualityIndex % SUB_LEVELS,
      binding: tradable == null ? undefined : tradable ? ('tradable' as const) : ('bound' as const),
      affixes,
    }),
  );
  return preset(item, { itemId: '', quantity: 1 });
}

interface BundleOptions {
  label: string;
  hint?: string;
  currencies: readonly string[];
  item: Field<GiftItem>;
  /** What one player holds, for a bundle that is taken from them. */
  copies?: Option[];
  deliveries?: Option[];
}

/** A currency's id may be any word, such as `item`. */
const currencyKind = (id: string) => `currency-${id}`;

function kindOf(line: Line) {
  if ('currency' in line) return currencyKind(line.currency);
  if ('item' in line) return 'item';
  return 'copyId' in line ? 'copy' : 'delivery';
}

function currencyLine(currency: string): Variant<Line> {
  const amount =
    currency === CREDITS
      ? cents(t('admin:value'), { min: 1 })
      : whole(t('admin:quantity'), { min: 1, max: Number.MAX_SAFE_INTEGER });
  return {
    label: currencyLabel(currency),
    field: mapped(
      amount,
      (amount): Line => ({ currency, amount }),
      (line) => ('currency' in line ? line.amount : undefined),
    ),
  };
}

function line({ currencies, item, copies, deliveries }: BundleOptions) {
  const variants: Record<string, Variant<Line>> = Object.fromEntries(
    currencies.map((id) => [currencyKind(id), currencyLine(id)]),
  );
  variants.item = { label: t('admin:item'), field: group({ item }) };
  if (copies?.length)
    variants.copy = {
      label: t('admin:bundle.copy'),
      field: group({ copyId: choice(t('admin:item'), copies) }),
    };
  if (deliveries?.length)
    variants.delivery = {
      label: t('admin:bundle.delivery'),
      field: group({ deliveryId: choice(t('admin:item'), deliveries) }),
    };
  return oneOf<Line, string>(t('admin:what'), kindOf, variants);
}

function isSame(earlier: Line, later: Line) {
  if ('item' in later) return false;
  if ('currency' in later) return kindOf(earlier) === kindOf(later);
  return JSON.stringify(earlier) === JSON.stringify(later);
}

const unlessEmpty = <Value>(values: Value[]) => (values.length > 0 ? values : undefined);

function toBundle(lines: Line[]): Bundle {
  const amounts = unlessEmpty(lines.filter((line) => 'currency' in line));
  return {
    currencies:
      amounts && Object.fromEntries(amounts.map(({ currency, amount }) => [currency, amount])),
    items: unlessEmpty(lines.flatMap((line) => ('item' in line ? [line.item] : []))),
    inventoryItemIds: unlessEmpty(lines.flatMap((line) => ('copyId' in line ? [line.copyId] : []))),
    deliveryIds: unlessEmpty(
      lines.flatMap((line) => ('deliveryId' in line ? [line.deliveryId] : [])),
    ),
  };
}

const toLines = ({ currencies, items, inventoryItemIds, deliveryIds }: Bundle): Line[] => [
  ...Object.entries(currencies ?? {}).map(([currency, amount]) => ({ currency, amount })),
  ...(items ?? []).map((item) => ({ item })),
  ...(inventoryItemIds ?? []).map((copyId) => ({ copyId })),
  ...(deliveryIds ?? []).map((deliveryId) => ({ deliveryId })),
];

export const isEmpty = (bundle?: Bundle | null) => toLines(bundle ?? {}).length === 0;

/** Currencies and items as one list, with a line for each. */
export function bundle(options: BundleOptions): Field<Bundle> {
  const { label, hint } = options;
  const rows = { label, hint, each: t('admin:bundle.line'), max: MAX_LINES, labelled: true };
  return mapped(distinct(list(rows, line(options)), isSame, 'kind'), toBundle, toLines);
}

/** In one line of text. Items go by their ids unless there is a `nameOf`. */
export function wordBundle(bundle: Bundle = {}, nameOf = (itemId: string) => itemId) {
  const { currencies = {}, items = [], inventoryItemIds = [], deliveryIds = [] } = bundle;
  const parts = [
    ...Object.entries(currencies).map(([id, amount]) =>
      id === CREDITS ? money(amount) : `${currencyLabel(id)} × ${number(amount)}`,
    ),
    ...items.map(({ itemId, quantity }) => `${nameOf(itemId)} × ${number(quantity ?? 1)}`),
    ...inventoryItemIds.map((id) => `${t('admin-players:copy')} ${id}`),
    ...deliveryIds.map((id) => `${t('admin:bundle.delivery')} ${id}`),
  ];
  return parts.join(' + ') || t('admin:bundle.nothing');
}
