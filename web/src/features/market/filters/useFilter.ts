import { useSearchParams } from 'react-router';
import { useUses } from '@/api/mechanics';
import { useRules } from '@/features/items/queries';
import { QUALITIES } from '@/features/items/taxonomy';
import { useTerms } from '@/features/items/terms';
import { useTradableCurrencies } from '../useTradableCurrencies';

const SORTS = ['newest', 'oldest', 'cheapest', 'dearest'] as const;

/** Prices per unit can be compared only within one item. */
export const sortsFor = (itemId?: string) => (itemId ? [...SORTS, 'cheapestEach' as const] : SORTS);

/** The values that each filter offers. One that has none is not shown. */
export function useFilterValues(heroes?: boolean) {
  const { types, classes } = useTerms();
  const isCrafted = useUses()('crafting');
  const affixes = Object.keys(useRules().data?.affixes ?? {});
  if (heroes) return { quality: [], type: [], affix: [], vocation: classes };
  return { quality: isCrafted ? QUALITIES : [], type: types, affix: affixes, vocation: classes };
}

/** The search and the filters that the address holds. A value that is not on offer is passed over. */
export function useFilter(heroes?: boolean) {
  const [search] = useSearchParams();
  const offered = useFilterValues(heroes);
  const chosen = <Value extends string>(name: string, values: readonly Value[]) =>
    values.find((value) => value === search.get(name));
  const bound = (name: string) => {
    const digits = search.get(name) ?? '';
    return /^\d{1,15}$/.test(digits) ? Number(digits) : undefined;
  };
  const itemId = (!heroes && search.get('item')) || undefined;
  const [min, max] = [bound('min'), bound('max')];
  const usualSort = (min ?? max) === undefined ? 'newest' : 'cheapest';
  return {
    q: search.get('q') ?? '',
    itemId,
    quality: chosen('quality', offered.quality),
    type: chosen('type', offered.type),
    vocation: chosen('vocation', offered.vocation),
    affix: chosen('affix', offered.affix),
    currency: chosen('currency', useTradableCurrencies()),
    min,
    max,
    sort: chosen('sort', sortsFor(itemId)) ?? usualSort,
  };
}
