import type { Page } from '@playwright/test';
import type { Schemas } from '@/api/types';
import { PASSWORD, type World } from './world';

/** `accepted`, or the code that the server refuses a call with. */
export const verdictOn = (call: Promise<unknown>) =>
  call.then(
    () => 'accepted',
    (error: unknown) => /"code":"(\w+)"/.exec(String(error))?.[1] ?? String(error),
  );

export const tryLogin = (world: World, email: string, password = PASSWORD, totpCode?: string) =>
  verdictOn(world.logIn(email, password, totpCode));

export const meOf = (world: World, player: { token: string }) =>
  world.call<Schemas['Me']>('GET /api/me', undefined, player);

export async function countEntries(world: World, player: { token: string }, kind: string) {
  const { entries } = await world.call<Schemas['LedgerPage']>('GET /api/ledger', undefined, player);
  return entries.filter((entry) => entry.kind === kind).length;
}

/** The address of whoever the server takes the page for. */
export async function loggedInAs(page: Page, world: World) {
  const stored = await page.evaluate(() => localStorage.getItem('forja.session'));
  const { state } = JSON.parse(stored ?? '{}') as { state?: { session: Schemas['Tokens'] | null } };
  return state?.session ? (await meOf(world, state.session)).email : undefined;
}
