import { useSearchParams } from 'react-router';
import { useUses } from '@/api/mechanics';
import { QUALITIES } from '@/features/items/taxonomy';
import { useTerms } from '@/features/items/terms';

export const SORTS = ['newest', 'oldest', 'cheapest', 'dearest'] as const;

/** The values that each filter offers. One that has none is not shown. */
export function useFilterValues(heroes?: boolean) {
  const { types, classes } = useTerms();
  const isCrafted = useUses()('crafting');
  if (heroes) return { quality: [], type: [], vocation: classes };
  return { quality: isCrafted ? QUALITIES : [], type: types, vocation: classes };
}

/** The search and the filters that the address holds. A value that is not on offer is passed over. */
export function useFilter(heroes?: boolean) {
  const [search] = useSearchParams();
  const offered = useFilterValues(heroes);
  const chosen = <Value extends string>(name: string, values: readonly Value[]) =>
    values.find((value) => value === search.get(name));
  return {
    q: search.get('q') ?? '',
    quality: chosen('quality', offered.quality),
    type: chosen('type', offered.type),
    vocation: chosen('vocation', offered.vocation),
    sort: chosen('sort', SORTS) ?? 'newest',
  };
}
