import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/api/client';
import { CATALOG_FRESH_MS } from '@/api/queries';
import type { Look } from './look';

export function useRules() {
  return useQuery({
    queryKey: ['catalog', 'rules'],
    queryFn: () => unwrap(api.GET('/api/catalog/rules')),
    select: (published) => published.rules,
    staleTime: CATALOG_FRESH_MS,
  });
}

export const catalogItemQuery = (id: string) => ({
  queryKey: ['catalog', 'item', id],
  queryFn: () => unwrap(api.GET('/api/catalog/items/{id}', { params: { path: { id } } })),
  staleTime: CATALOG_FRESH_MS,
});

export const useCatalogItem = (id: string) => useQuery(catalogItemQuery(id));

/** Completes an item of which a reply gives little more than the id and the name as written. */
export function useCatalogLook<Item extends Look>(item: Item, isWanted = true): Item {
  const listed = useQuery({ ...catalogItemQuery(item.itemId), enabled: isWanted }).data;
  if (!listed || !isWanted) return item;
  const { name, kind, type, vocation, rarity, image } = listed;
  return { ...item, name, kind, type, vocation, rarity, image };
}

export type InventorySort = 'original' | 'name' | 'quality';

export function useInventory(sort: InventorySort = 'original') {
  return useQuery({
    queryKey: ['inventory', sort],
    queryFn: () => unwrap(api.GET('/api/inventory', { params: { query: { sort } } })),
    placeholderData: keepPreviousData,
  });
}

const colourRules = (attribute: string, grades: Record<string, { colour: string }> = {}) =>
  Object.entries(grades)
    .filter(([, { colour }]) => /^#[\da-f]{6}$/i.test(colour))
    .map(([id, { colour }]) => `[${attribute}=${CSS.escape(id)}]{--quality:${colour}}`)
    .join('');

/** A style sheet with the operator's colours. Where an item has both, its quality's is the frame's. */
export function useQualityColours() {
  const { rarities, qualities } = useRules().data ?? {};
  return colourRules('data-rarity', rarities) + colourRules('data-quality', qualities);
}
