import { useSearchParams } from 'react-router';
import { QUALITIES, TYPES, VOCATIONS } from '@/features/items/taxonomy';

export const SORTS = ['newest', 'oldest', 'cheapest', 'dearest'] as const;

/** The search and the filters that the address holds. A value that is not on offer is passed over. */
export function useFilter(heroes?: boolean) {
  const [search] = useSearchParams();
  const chosen = <Value extends string>(name: string, values: readonly Value[]) =>
    values.find((value) => value === search.get(name));
  return {
    q: search.get('q') ?? '',
    // Heroes have no quality and no type.
    quality: heroes ? undefined : chosen('quality', QUALITIES),
    type: heroes ? undefined : chosen('type', TYPES),
    vocation: chosen('vocation', VOCATIONS),
    sort: chosen('sort', SORTS) ?? 'newest',
  };
}
