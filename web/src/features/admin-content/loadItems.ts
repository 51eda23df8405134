import { api, apiAsWritten, unwrap } from '@/api/client';
import type { paths } from '@/api/schema';
import type { Schemas } from '@/api/types';

type Query = paths['/api/catalog/items']['get']['parameters']['query'];

export type ListedItem = Schemas['CatalogItem'] & { baseRevision?: number };

/** A page of the catalog, with the revision that was current just before it was read. */
export async function loadItems(query: Query) {
  const { revisions } = await unwrap(
    api.GET('/api/admin/content/revisions', { params: { query: { limit: 1 } } }),
  );
  const page = await unwrap(apiAsWritten.GET('/api/catalog/items', { params: { query } }));
  const baseRevision = revisions[0]?.revision;
  return {
    data: { ...page, items: page.items.map((item): ListedItem => ({ ...item, baseRevision })) },
  };
}
