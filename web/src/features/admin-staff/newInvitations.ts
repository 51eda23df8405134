import { create } from 'zustand';
import { onPlayerChange } from '@/api/session';
import type { Schemas } from '@/api/types';

export interface Invitation {
  code: string;
  expiresAt: string;
}

/** The server lists none, and a late reply may find the form gone. They last until the page is closed. */
export const useNewInvitations = create<Invitation[]>(() => []);

export function keepInvitations({ codes, expiresAt }: Schemas['Invitations']) {
  const fresh = codes.map((code) => ({ code, expiresAt }));
  useNewInvitations.setState((made) => [...fresh, ...made], true);
}

onPlayerChange(() => useNewInvitations.setState([], true));
