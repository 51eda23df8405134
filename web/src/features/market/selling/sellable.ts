import type { Copy, Schemas, Stack } from '@/api/types';

export type Sellable = Copy | Stack | Schemas['Hero'];

/** What the market keeps its prices under. */
export function marketIdentity(goods: Sellable) {
  if ('level' in goods) return { itemId: `hero:${goods.vocation}` };
  return { itemId: goods.itemId, quality: 'quality' in goods ? goods.quality : undefined };
}

/** The part of a request that says what is listed. */
export function goodsFields(goods: Sellable, quantity: number, otherCopyIds: string[]) {
  if ('level' in goods) return { heroId: goods.id };
  if ('quantity' in goods) return { itemId: goods.itemId, quantity };
  if (otherCopyIds.length === 0) return { inventoryItemId: goods.id };
  return { inventoryItemIds: [goods.id, ...otherCopyIds] };
}
