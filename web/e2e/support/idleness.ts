import type { Page } from '@playwright/test';

const STEP_MS = 5000;

export interface Sent {
  path: string;
  /** By the page's faked clock. */
  at: number;
}

declare global {
  interface Window {
    traffic: { sent: Sent[]; unanswered: number };
  }
}

/** Fakes the page's clock, and notes each request at the moment that it is sent. */
export async function watchTraffic(page: Page) {
  await page.clock.install();
  await page.addInitScript(() => {
    const send = window.fetch.bind(window);
    const traffic: Window['traffic'] = (window.traffic = { sent: [], unanswered: 0 });
    window.fetch = (target, init) => {
      traffic.sent.push({ path: new URL(new Request(target).url).pathname, at: Date.now() });
      traffic.unanswered++;
      return send(target, init).finally(() => traffic.unanswered--);
    };
  });
}

/** Waits until every request is answered, and no new one has followed for `quietMs`. */
export const settle = (page: Page, quietMs = 0) =>
  page.evaluate(async (quietMs) => {
    let count: number;
    do {
      count = window.traffic.sent.length;
      await new Promise((resolve) => setTimeout(resolve, quietMs));
    } while (window.traffic.unanswered > 0 || window.traffic.sent.length > count);
  }, quietMs);

/** Lets time pass with nobody touching the page, and returns what it sent meanwhile. */
export async function idleFor(page: Page, seconds: number) {
  const before = await page.evaluate(() => window.traffic.sent.length);
  for (let passedMs = 0; passedMs < seconds * 1000; passedMs += STEP_MS) {
    await page.clock.fastForward(STEP_MS);
    await settle(page);
  }
  return page.evaluate((before) => window.traffic.sent.slice(before), before);
}

export const mostInAMinute = (sent: Sent[]) =>
  Math.max(
    0,
    ...sent.map(
      (first) => sent.filter(({ at }) => at >= first.at && at < first.at + 60_000).length,
    ),
  );

export const setVisibility = (page: Page, state: DocumentVisibilityState) =>
  page.evaluate((state) => {
    Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, state);
