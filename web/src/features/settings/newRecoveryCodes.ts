import { create } from 'zustand';
import { onPlayerChange } from '@/api/session';

/** The server gives them once, and the form that asked for them is gone by then. They are never stored. */
export const useNewRecoveryCodes = create<{ codes?: string[] }>(() => ({}));

export function showRecoveryCodes({ recoveryCodes }: { recoveryCodes: string[] }) {
  useNewRecoveryCodes.setState({ codes: recoveryCodes });
}

export function forgetRecoveryCodes() {
  useNewRecoveryCodes.setState({ codes: undefined });
}

onPlayerChange(forgetRecoveryCodes);
