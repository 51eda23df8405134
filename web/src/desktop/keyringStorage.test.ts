import { expect, test } from 'vitest';
import { keyringStorage } from './keyringStorage';

const session = { playerId: 'ana', token: 'access', refreshToken: 'first', refreshKey: 'key' };

function keyringHolding(secret: string | null) {
  const keyring = {
    secret,
    works: true,
    read: () => Promise.resolve(keyring.secret),
    async write(next: string | null) {
      // A slow write, which a quick one must not overtake.
      if (next?.includes('first')) await new Promise((resolve) => setTimeout(resolve));
      keyring.secret = next;
    },
    report: (works: boolean) => void (keyring.works = works),
  };
  return keyring;
}

test('a restart finds the refresh token and its key, but no access token', async () => {
  const keyring = keyringHolding(null);
  await (await keyringStorage(keyring)).setItem('', { state: { session } });
  expect(keyring.secret).not.toContain('access');
  expect((await keyringStorage(keyring)).getItem().state).toEqual({
    session: { ...session, token: '' },
  });
});

test('logging out empties the keyring, even while a write is under way', async () => {
  const keyring = keyringHolding(null);
  const storage = await keyringStorage(keyring);
  await Promise.all([
    storage.setItem('', { state: { session } }),
    storage.setItem('', { state: { session: null } }),
  ]);
  expect(keyring.secret).toBeNull();
});

test.for(['', 'not JSON', '{"playerId":1}'])('an entry of %j is no session', async (secret) => {
  expect((await keyringStorage(keyringHolding(secret))).getItem().state.session).toBeNull();
});

test('without a keyring the session is kept in memory, and that is reported', async () => {
  const refuse = () => Promise.reject(new Error('no keyring'));
  const reports: boolean[] = [];
  const report = (works: boolean) => void reports.push(works);
  const storage = await keyringStorage({ read: refuse, write: refuse, report });
  await storage.setItem('', { state: { session } });
  expect(storage.getItem().state.session).toEqual(session);
  expect(reports).toEqual([false, false]);
});
