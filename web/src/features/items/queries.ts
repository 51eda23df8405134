import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/api/client';
import { CATALOG_FRESH_MS } from '@/api/queries';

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

export type InventorySort = 'original' | 'name' | 'quality';

export function useInventory(sort: InventorySort = 'original') {
  return useQuery({
    queryKey: ['inventory', sort],
    queryFn: () => unwrap(api.GET('/api/inventory', { params: { query: { sort } } })),
    placeholderData: keepPreviousData,
  });
}

/** A style sheet with the operator's colour for each quality. */
export function useQualityColours() {
  return Object.entries(useRules().data?.qualities ?? {})
    .filter(([, { colour }]) => /^#[\da-f]{6}$/i.test(colour))
    .map(([quality, { colour }]) => `[data-quality=${quality}]{--quality:${colour}}`)
    .join('');
}
