import { expect, type Locator, type Page, type Request, type Route } from '@playwright/test';
import { takesKey, type Kind } from '@/intent/kinds';
import texts from '@/intent/locales/en';
import { expectAnnounced, hideToasts } from '../support/outcome';
import { NOWHERE, open } from '../support/tour';
import type { World } from '../support/world';
import type { Visit, Walk } from './walk';

const QUESTIONS = '**/api/intents/**';

const keyOf = (request: Request) => request.headers()['idempotency-key'] ?? '';

/** The server acts, and its reply never arrives. */
async function loseReply(route: Route) {
  await route.fetch();
  await route.abort();
}

/** Changes the player as another tab would, which also drops all that the page has read. */
async function become(page: Page, user: Visit['user']) {
  for (const session of [null, user ?? null])
    await page.evaluate((session) => {
      localStorage.setItem('forja.session', JSON.stringify({ state: { session }, version: 0 }));
      dispatchEvent(new StorageEvent('storage', { key: 'forja.session' }));
    }, session);
}

/** Takes every step but the last, and returns the button that writes. */
async function approach(page: Page, { path, steps }: Visit) {
  await open(page, path);
  let next: Locator | undefined;
  for (const step of steps) {
    await next?.click();
    next = undefined;
    if (Array.isArray(step)) await page.getByLabel(step[0]).last().fill(step[1]);
    else if (typeof step === 'function') next = (await step(page)) ?? undefined;
    else next = page.getByRole('button', { name: step, exact: true }).first();
  }
  if (!next) throw new Error('a walk has to end with a press');
  return next;
}

/** One kind of write, made under each fault in turn. */
export class Trial {
  private readonly keys = new Set<string>();
  private sent: Request[] = [];
  private visit?: Visit;
  private readonly action: string;
  private readonly says: string | RegExp;

  constructor(
    private readonly page: Page,
    private readonly world: World,
    private readonly kind: Kind,
    private readonly walk: Walk,
  ) {
    this.action = texts.action[kind];
    this.says = walk.says ?? `${this.action}: done.`;
  }

  async run() {
    if (takesKey(this.kind)) {
      await this.refusal();
      await this.doubleClick();
      await this.lostReplyThenRetry();
      await this.lostReplyThenAnew();
      await this.reloadInFlight();
    } else {
      await this.doubleClick();
      await this.lostReplyWithoutKey();
    }
  }

  private async doubleClick() {
    const press = await this.prepare((route) => route.continue());
    await press.dblclick({ delay: 40 });
    await expectAnnounced(this.page, this.says);
    expect(this.sent, 'a double click').toHaveLength(1);
    await this.expectActedOnce();
  }

  /** A real refusal that any write can be given, and that leaves the state as it was. */
  private async refusal() {
    const press = await this.prepare(async (route) => {
      await this.world.call(
        `POST /api/intents/${keyOf(route.request())}/withdraw`,
        undefined,
        this.visit?.user,
      );
      await route.continue();
    });
    await press.click();
    await expectAnnounced(this.page, /nothing happened|nothing was charged/);
    for (const request of this.sent) this.keys.add(keyOf(request));
  }

  private async lostReplyThenRetry() {
    const press = await this.prepare((route) =>
      this.sent.length === 1 ? loseReply(route) : route.continue(),
    );
    await press.click();
    await expectAnnounced(this.page, this.says);
    expect(this.sent, 'a lost reply and its retry').toHaveLength(2);
    await this.expectActedOnce();
  }

  private async lostReplyThenAnew() {
    const { page, walk } = this;
    let isCut = true;
    const press = await this.prepare((route) => (isCut ? loseReply(route) : route.continue()));
    await page.route(QUESTIONS, (route) => (isCut ? route.abort() : route.continue()));
    await press.click();
    await expectAnnounced(page, `${this.action}: no answer yet.`);
    if (walk.repeats && this.visit) {
      await (await approach(page, this.visit)).click();
      await expectAnnounced(page, 'so this one was not sent');
    } else {
      // The button may be busy, or gone with its dialog.
      await press.evaluateAll(([button]) => button instanceof HTMLElement && button.click());
    }
    isCut = false;
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expectAnnounced(page, this.says);
    await this.expectActedOnce();
  }

  private async reloadInFlight() {
    const { page, walk } = this;
    let hasActed = false;
    const press = await this.prepare(async (route) => {
      if (hasActed) return route.continue();
      await route.fetch();
      hasActed = true;
    });
    await press.click();
    await expect.poll(() => hasActed, { intervals: [25] }).toBe(true);
    await page.reload({ waitUntil: 'commit' });
    await expectAnnounced(page, walk.resumed ?? `${this.action}: it reached the server.`);
    if (!walk.resumed) await page.locator('[data-sonner-toast] button').click();
    await this.expectActedOnce();
  }

  private async lostReplyWithoutKey() {
    await (await this.prepare(loseReply)).click();
    await expectAnnounced(this.page, 'this may or may not have gone through');
    expect(this.sent, 'a write without a key is not repeated').toHaveLength(1);
  }

  private async prepare(network: (route: Route) => Promise<void>) {
    const { page, world, walk } = this;
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await open(page, NOWHERE);
    const visit = (this.visit ??= await walk.arrange(world));
    await become(page, visit.user);
    await hideToasts(page);
    const press = await approach(page, visit);
    const [method, route = ''] = this.kind.split(' ');
    const pattern = new RegExp(`^${route.replace(/{\w+}/g, '[^/]+')}$`);
    this.sent = [];
    await page.route(
      ({ pathname, searchParams }) => pattern.test(pathname) && !searchParams.has('dryRun'),
      (route, request) => {
        if (request.method() !== method) return route.continue();
        this.sent.push(request);
        return network(route);
      },
    );
    return press;
  }

  /** All that was sent is one request under one new key, which the server has acted on. */
  private async expectActedOnce() {
    const { user } = this.visit ?? {};
    if (!this.walk.repeats) this.visit = undefined;
    if (!takesKey(this.kind)) return;
    const requests = new Set(
      this.sent.map((each) => [keyOf(each), each.url(), each.postData()].join(' ')),
    );
    expect([...requests]).toHaveLength(1);
    const [key = ''] = this.sent.map(keyOf);
    expect(this.keys).not.toContain(key);
    this.keys.add(key);
    expect(await this.world.call(`GET /api/intents/${key}`, undefined, user)).toMatchObject({
      status: 'done',
    });
    const stored = () =>
      this.page.evaluate((key) => localStorage.getItem(`forja.intent.${key}`), key);
    await expect
      .poll(stored, { message: 'an intent ends once it is shown', intervals: [50] })
      .toBeNull();
  }
}
