import { expect, type Page, type Request } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { Schemas } from '@/api/types';
import { enter } from './test';
import type { World } from './world';

export const WIDTHS = { phone: { width: 390, height: 844 }, desktop: { width: 1440, height: 900 } };

/** A name, an address, and what to click there. Selectors, so that it works in any language. */
export type Stop = readonly [name: string, path: string, ...clicks: string[]];

/** The default export of a file in `stops`. Without a `user`, the tour is a guest's. */
export type Itinerary = (
  world: World,
) => Promise<{ user?: Schemas['Tokens']; stops: readonly Stop[] }>;

export const TOURS = readdirSync(new URL('stops', import.meta.url)).map((file) =>
  basename(file, '.ts'),
);

export const NOWHERE = '/nowhere';

/**
 * Opens an address without loading the app again. The way leads through the not-found page, so that
 * the last screen's dialogs and choices go with it.
 */
export async function open(page: Page, path: string) {
  const go = (to: string) =>
    page.evaluate((to) => {
      history.pushState(null, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
    }, to);
  const wayHome = page.locator('.state a[href="/"]');
  await go(NOWHERE);
  await wayHome.waitFor();
  if (path === NOWHERE) return;
  await go(path);
  await wayHome.waitFor({ state: 'detached' });
  await page.locator('h1').waitFor();
}

/** Stops at every screen of one file in `stops`, once it has finished loading. */
export async function tour(
  file: string,
  page: Page,
  world: World,
  visit: (name: string) => Promise<void>,
) {
  const pending = new Set<Request>();
  page.on('request', (request) => pending.add(request));
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request));
  const settle = () =>
    expect(async () => {
      await page.waitForTimeout(150);
      expect(await page.locator('.skeleton, [aria-busy=true]').count()).toBe(0);
      expect(pending.size).toBe(0);
    }).toPass({ intervals: [0], timeout: 15_000 });

  const itinerary = (await import(`./stops/${file}.ts`)) as { default: Itinerary };
  const { user, stops } = await itinerary.default(world);
  await (user ? enter(page, user, NOWHERE) : page.goto(NOWHERE));
  // The page that was left never finishes its requests.
  pending.clear();
  for (const [name, path, ...clicks] of stops) {
    await open(page, path);
    await settle();
    await page.evaluate(() => scrollTo(0, 0));
    for (const selector of clicks) {
      await page.locator(selector).first().click();
      await settle();
    }
    await visit(name);
  }
}
