import { test as base, expect, type Page } from '@playwright/test';
import type { Schemas } from '@/api/types';
import { isStoodInFor } from './adScript';
import { startBackend, type Backend } from './backend';
import { World } from './world';

export { expect };

export const test = base.extend<{
  content?: string;
  adsPublisherId?: string;
  backend: Backend;
  world: World;
}>({
  // The file that the game begins from, if it is not the starter content.
  content: [undefined, { option: true }],
  adsPublisherId: [undefined, { option: true }],
  // A server for each test, so that any may move the clock, publish content or throw a switch.
  backend: async ({ content, adsPublisherId }, use) => {
    const backend = await startBackend(content, adsPublisherId);
    await use(backend);
    await backend.stop();
  },
  baseURL: ({ backend }, use) => use(backend.url),
  world: ({ backend }, use) => use(new World(backend)),
  page: async ({ page }, use) => {
    const problems: string[] = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (
        protocol.startsWith('http') &&
        hostname !== '127.0.0.1' &&
        !isStoodInFor(page, request.url())
      )
        problems.push(`left the machine: ${request.url()}`);
    });
    await use(page);
    expect(problems).toEqual([]);
  },
});

/** Opens a screen as a player who is already logged in. */
export async function enter(page: Page, session: Schemas['Tokens'], path: string) {
  await page.goto('/icon.svg');
  await page.evaluate(
    (session) =>
      localStorage.setItem('forja.session', JSON.stringify({ state: { session }, version: 0 })),
    session,
  );
  await page.goto(path);
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
