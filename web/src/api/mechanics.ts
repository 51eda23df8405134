import { useCallback } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export type Mechanic =
  'upgrade' | 'crafting' | 'idle' | 'market' | 'slot' | 'cashOut' | 'exchanges' | 'auctions';

/** As `/api/status` last said. A live game never drops one, so an earlier visit's list is safe. */
const useStored = create<{ mechanics?: readonly string[] }>()(
  persist(() => ({}), { name: 'forja.mechanics' }),
);

export function noteMechanics(mechanics: readonly string[]) {
  if (useStored.getState().mechanics?.join() !== mechanics.join())
    useStored.setState({ mechanics });
}

export const useAreMechanicsKnown = () => useStored(({ mechanics }) => mechanics !== undefined);

/** Whether the game has a mechanic, or anything that needs none. Until the server says, it has none. */
export function useUses() {
  const { mechanics } = useStored();
  return useCallback(
    (mechanic: Mechanic | undefined) => !mechanic || Boolean(mechanics?.includes(mechanic)),
    [mechanics],
  );
}
