import { useState } from 'react';
import type { Copy, Schemas } from '@/api/types';

type Rules = Schemas['Rules'];
type CraftingRules = Rules & { crafting: NonNullable<Rules['crafting']> };

export const hasCrafting = (rules: Rules): rules is CraftingRules => Boolean(rules.crafting);

export interface BenchProps {
  inventory: Schemas['Inventory'];
  rules: CraftingRules;
}

/** Copies in the order that they were chosen. One that leaves `offered` leaves the choice too. */
export function useSelection<Item extends Copy>(offered: readonly Item[]) {
  const [ids, setIds] = useState<string[]>([]);
  const chosen = ids.flatMap((id) => offered.find((copy) => copy.id === id) ?? []);
  const set = (copies: readonly Item[]) => setIds(copies.map(({ id }) => id));
  const has = (copy: Item) => chosen.includes(copy);
  const toggle = (copy: Item) =>
    set(has(copy) ? chosen.filter((other) => other !== copy) : [...chosen, copy]);
  return { chosen, has, set, toggle };
}

export const idsOf = (copies: readonly Copy[]) => copies.map(({ id }) => id);
