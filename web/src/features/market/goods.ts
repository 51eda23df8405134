import type { Schemas } from '@/api/types';
import { useCatalogLook } from '@/features/items/queries';

/** What a listing sells: its copy, or else a stack, which has no quality of its own. */
export function useGoods({ item, hero, itemId, name, kind, quantity }: Schemas['Listing']) {
  const stack = useCatalogLook({ itemId, name, kind: kind ?? undefined, quantity }, !item && !hero);
  return item ?? stack;
}
