import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { randomToken } from '@/api/random';

/** The secret that opens this browser's guest account, and that account once it is known. */
const useGuest = create<{ secret?: string; playerId?: string }>()(
  persist(() => ({}), { name: 'forja.guest' }),
);

/** It is stored before it is first sent, so that a lost reply cannot lose the account. */
export async function deviceSecret() {
  await useGuest.persist.rehydrate();
  const secret = useGuest.getState().secret ?? randomToken() + randomToken();
  useGuest.setState({ secret });
  return secret;
}

export function noteGuest(playerId: string) {
  useGuest.setState({ playerId });
}

export function forgetGuest() {
  useGuest.setState({}, true);
}

/** Once that account has a password or is erased, the guest's button must not open it. */
export function forgetGuestIf(playerId: string) {
  if (useGuest.getState().playerId === playerId) forgetGuest();
}
