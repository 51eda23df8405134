import { create } from 'zustand';
import { onPlayerChange } from '@/api/session';
import type { Schemas } from '@/api/types';

/** The server keeps only their hashes, and a late reply may find the form gone. They are never stored. */
export const useNewKeys = create<{ id: string; name: string; key: string }[]>(() => []);

export function keepKey({ id, key }: Schemas['MadeKey'], { name }: Schemas['NewKey']) {
  if (key) useNewKeys.setState((made) => [{ id, name, key }, ...made], true);
}

export function forgetKey(id: string) {
  useNewKeys.setState((made) => made.filter((each) => each.id !== id), true);
}

onPlayerChange(() => useNewKeys.setState([], true));
