import { expect, type Locator, type Page, type Request, type Route } from '@playwright/test';
import { takesKey, type Kind } from '@/intent/kinds';
import texts from '@/intent/locales/en';
import { expectAnnounced, hideToasts } from '../support/outcome';
import { NOWHERE, open } from '../support/tour';
import { PASSWORD, type World } from '../support/world';
import type { Fault, Visit, Walk } from './walk';

const QUESTIONS = '**/api/intents/**';
const SECRET_FIELDS = /password|code|token/i;

const keyOf = (request: Request) => request.headers()['idempotency-key'] ?? '';

/** Changes the player as another tab would, which also drops all that the page has read. */
async function become(page: Page, user: Visit['user']) {
  const tokens = user && {
    playerId: user.playerId,
    token: user.token,
    refreshToken: user.refreshToken,
  };
  // A page that has loaded the ad script would reload itself in the middle of the change.
  if (await page.evaluate(() => 'adsbygoogle' in window)) await page.reload();
  for (const session of [null, tokens ?? null])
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
  /** How many of those whose reply was lost the server accepted. */
  private accepted = 0;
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
    if (takesKey(this.kind)) await this.refusal();
    await this.doubleClick();
    await this.lostReplyThenRetry();
    await (takesKey(this.kind) ? this.lostReplyThenAnew() : this.lostReplyThenAnewWithoutKey());
    await this.reloadInFlight();
  }

  private async doubleClick() {
    const press = await this.prepare((route) => route.continue());
    await press.dblclick({ delay: 40 });
    await expectAnnounced(this.page, this.says);
    expect(this.sent, 'a double click').toHaveLength(1);
    await this.expectActedOnce('doubleClick');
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
      this.sent.length === 1 ? this.loseReply(route) : route.continue(),
    );
    await press.click();
    await expectAnnounced(this.page, this.walk.found ?? this.says);
    expect(this.sent, 'a lost reply and its retry').toHaveLength(2);
    await this.expectActedOnce('retry');
  }

  private async lostReplyThenAnew() {
    const { page, walk } = this;
    let isCut = true;
    const press = await this.prepare((route) => (isCut ? this.loseReply(route) : route.continue()));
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
    await this.expectActedOnce('anew');
  }

  private async lostReplyThenAnewWithoutKey() {
    const { page, walk } = this;
    let isCut = true;
    const press = await this.prepare((route) => (isCut ? this.loseReply(route) : route.continue()));
    await page.route('**/api/**', (route, request) =>
      isCut && !this.isOwn(request) ? route.abort() : route.fallback(),
    );
    await press.click();
    if (walk.harmless) {
      await expectAnnounced(page, walk.resumed ?? '');
      isCut = false;
      await press.click();
    } else {
      await expectAnnounced(page, `${this.action}: no answer yet.`);
      await press.evaluateAll(([button]) => button instanceof HTMLElement && button.click());
      await this.expectNoSecretStored();
      isCut = false;
      await page.evaluate(() => dispatchEvent(new Event('online')));
    }
    await expectAnnounced(page, walk.found ?? this.says);
    expect(this.sent, 'two tries, and a new one only if harmless').toHaveLength(
      walk.harmless ? 3 : 2,
    );
    if (!walk.harmless && !walk.idempotent) expect(this.accepted, 'the tries that acted').toBe(1);
    await this.expectActedOnce('anew');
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
    if (!takesKey(this.kind)) await this.expectNoSecretStored();
    await page.reload({ waitUntil: 'commit' });
    await expectAnnounced(page, walk.resumed ?? `${this.action}: it reached the server.`);
    if (!walk.resumed || !takesKey(this.kind))
      await page.locator('[data-sonner-toast] button').click();
    await this.expectActedOnce('reload');
  }

  /** The server acts, and its reply never arrives. */
  private async loseReply(route: Route) {
    if ((await route.fetch()).ok()) this.accepted++;
    await route.abort();
  }

  private isOwn(request: Request) {
    return request.method() === this.kind.split(' ')[0] && this.isAtRoute(new URL(request.url()));
  }

  private isAtRoute({ pathname, searchParams }: URL) {
    const route = this.kind.split(' ')[1] ?? '';
    const pattern = new RegExp(`^${route.replace(/{\w+}/g, '[^/]+')}$`);
    return pattern.test(pathname) && !searchParams.has('dryRun');
  }

  private async prepare(network: (route: Route) => Promise<void>) {
    const { page, world, walk } = this;
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await open(page, NOWHERE);
    const visit = (this.visit ??= await walk.arrange(world));
    await become(page, visit.user);
    await hideToasts(page);
    const press = await approach(page, visit);
    this.sent = [];
    this.accepted = 0;
    await page.route(
      (url) => this.isAtRoute(url),
      (route, request) => {
        if (!this.isOwn(request)) return route.continue();
        this.sent.push(request);
        return network(route);
      },
    );
    return press;
  }

  private async expectNoSecretStored() {
    const stored = await this.page.evaluate(() =>
      JSON.stringify([localStorage, sessionStorage].map((storage) => Object.entries(storage))),
    );
    expect(stored).toContain('forja.intent.');
    const body = (this.sent[0]?.postDataJSON() ?? {}) as Record<string, string>;
    const secrets = Object.entries(body).filter(([field]) => SECRET_FIELDS.test(field));
    for (const secret of [PASSWORD, ...secrets.map(([, value]) => value)])
      expect(stored).not.toContain(secret);
  }

  private async expectActedOnce(fault: Fault) {
    const { user, check } = this.visit ?? {};
    if (!this.walk.repeats) this.visit = undefined;
    await check?.(this.page, fault);
    if (takesKey(this.kind)) return this.expectOneKey(user);
    expect(check, 'only the server’s state shows what a write without a key did').toBeDefined();
    const stored = await this.page.evaluate(() => Object.keys(localStorage).join());
    expect(stored, 'an intent ends once it is shown').not.toContain('forja.intent.');
  }

  /** All that was sent is one request under one new key, which the server has acted on. */
  private async expectOneKey(user: Visit['user']) {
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
