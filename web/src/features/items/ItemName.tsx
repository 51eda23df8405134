import { useCatalogItem } from './queries';

/** The name as `written` shows until the catalog has answered. */
export function ItemName({ itemId, written }: { itemId: string; written?: string | null }) {
  return useCatalogItem(itemId).data?.name ?? written ?? itemId;
}
