import { create } from 'zustand';
import { keepSessionIn } from '@/api/session';
import { keyringStorage } from './keyringStorage';
import { shell } from './shell';

export const useKeyringWorks = create(() => true);

export async function keepSessionInKeyring() {
  const storage = await keyringStorage({
    read: shell.readKeyring,
    write: shell.writeKeyring,
    report: (works) => useKeyringWorks.setState(works),
  });
  await keepSessionIn(storage);
}
