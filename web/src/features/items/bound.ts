import type { Copy, Schemas, Stack } from '@/api/types';
import type { Look } from './look';

/** How many of a stack's units, or whether a copy, can be sold or staked. */
export const tradableUnits = (goods: Copy | Stack) =>
  'quantity' in goods ? goods.quantity - goods.boundQuantity : Number(goods.tradable);

export const isBound = ({ tradable, boundQuantity }: Look) =>
  tradable === false || Boolean(boundQuantity);

export const wearsBoundGear = ({ gear }: Schemas['Hero']) => Object.values(gear).some(isBound);
