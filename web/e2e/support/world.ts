import { randomUUID } from 'node:crypto';
import type { Schemas } from '@/api/types';
import type { Backend } from './backend';

export const PASSWORD = 'correct horse battery';

export type Player = Schemas['Tokens'] & { email: string; copies: Schemas['Copy'][] };
export type Gift = Omit<Schemas['Grant'], 'reason'>;

/** Arranges, through the API, what a test needs before the part that it does by clicking. */
export class World {
  private adminTokens?: Promise<Schemas['Tokens']>;

  constructor(readonly backend: Backend) {}

  async call<Reply>(
    route: string,
    body?: object | string,
    as?: { token: string },
    key?: string,
  ): Promise<Reply> {
    const [method, path = ''] = route.split(' ');
    const response = await fetch(new URL(path, this.backend.url), {
      method,
      headers: {
        'Content-Type': typeof body === 'string' ? 'text/csv' : 'application/json',
        ...(key && { 'Idempotency-Key': key }),
        ...(as && { Authorization: `Bearer ${as.token}` }),
      },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    return JSON.parse((await response.text()) || 'null') as Reply;
  }

  logIn(email: string, password = PASSWORD, totpCode?: string) {
    return this.call<Schemas['Tokens']>('POST /api/auth/login', { email, password, totpCode });
  }

  admin() {
    return (this.adminTokens ??= this.logIn('admin@forja.local', this.backend.adminPassword));
  }

  async player(gift?: Gift, displayName = 'Aurora', birthDate = '1990-05-17'): Promise<Player> {
    const email = `${randomUUID().slice(0, 8)}@example.com`;
    const tokens = await this.call<Schemas['Tokens']>('POST /api/auth/register', {
      email,
      password: PASSWORD,
      displayName,
      birthDate,
    });
    return { ...tokens, email, copies: gift ? await this.grant(tokens, gift) : [] };
  }

  async guest(gift?: Gift) {
    const tokens = await this.call<Schemas['Tokens']>('POST /api/auth/guest', {
      deviceSecret: randomUUID(),
    });
    if (gift) await this.grant(tokens, gift);
    return tokens;
  }

  minor(gift?: Gift) {
    return this.player(gift, 'Pedrinho', `${new Date().getFullYear() - 14}-01-01`);
  }

  async hire(role: Schemas['Role']) {
    const member = await this.player(undefined, `Ana ${role}`);
    await this.call(
      `PUT /api/admin/staff/${member.playerId}`,
      { role, reason: 'test' },
      await this.admin(),
    );
    return member;
  }

  async grant({ playerId }: { playerId: string }, gift: Gift) {
    const received = await this.call<Schemas['Received']>(
      `POST /api/admin/players/${playerId}/grant`,
      { reason: 'test', ...gift },
      await this.admin(),
    );
    return received.items;
  }

  async seller(shopName: string, gift: Gift, displayName?: string) {
    const seller = await this.player({ merchantPassDays: 30, ...gift }, displayName);
    const { authorizationUrl } = await this.call<Schemas['Authorization']>(
      'POST /api/mercadopago/connect',
      undefined,
      seller,
    );
    await fetch(`${authorizationUrl}&approve=1`);
    await this.call('PUT /api/market/shop', { name: shopName }, seller);
    return seller;
  }

  list(seller: { token: string }, listing: Schemas['NewListing']) {
    return this.call<Schemas['Listing']>('POST /api/market/listings', listing, seller);
  }

  pay(paymentId: string) {
    return this.call(`POST ${this.backend.sandboxUrl}/_sandbox/payments/${paymentId}/pay`, {});
  }

  order(buyer: { token: string }, purchase: Schemas['Purchase'] = { productId: 'diamonds-1000' }) {
    return this.call<Schemas['Order']>('POST /api/payments/pix', purchase, buyer);
  }

  /** A delivered order of the store, whose refunds Mercado Pago will answer with `outcome`. */
  async paidOrder(buyer: { token: string }, outcome: 'approved' | 'no_funds' = 'approved') {
    const { orderId, paymentId } = await this.order(buyer);
    await this.call(
      `POST ${this.backend.sandboxUrl}/_sandbox/payments/${paymentId ?? ''}/refund-outcome`,
      { outcome },
    );
    await this.pay(paymentId ?? '');
    await this.advance();
    return orderId;
  }

  async payCashOut(id: string, receiptId: string) {
    const admin = await this.admin();
    await this.call(`POST /api/admin/cash-outs/${id}/claim`, undefined, admin);
    await this.call(`POST /api/admin/cash-outs/${id}/pay`, { receiptId }, admin);
  }

  /** Stakes a player's iron sword for the cheapest target. */
  async upgradeSword(player: { token: string }) {
    const { items } = await this.call<Schemas['CatalogPage']>(
      'GET /api/catalog/items?isUpgradable=true&minValueCents=150&sort=cheapest',
    );
    const bet = { fromItemId: 'espada-ferro', toItemId: items[0]?.id };
    return this.call<Schemas['UpgradeResult']>('POST /api/upgrades', bet, player);
  }

  /** Makes the sandbox's next matching calls fail. */
  fault(fault: { method: string; pathPrefix: string; status: number; times?: number }) {
    return this.call(`POST ${this.backend.sandboxUrl}/_sandbox/faults`, fault);
  }

  async switch(change: Omit<Schemas['SwitchChange'], 'reason'>) {
    await this.call('PUT /api/admin/switches', { reason: 'test', ...change }, await this.admin());
  }

  /** The paths of the links to `screen` that were mailed to an address, oldest first. */
  async mailedLinks(email: string, screen: string) {
    const { messages } = await this.call<{ messages: { to: string; text: string }[] }>(
      'GET /_dev/mail',
    );
    return messages
      .filter(({ to }) => to === email)
      .flatMap(({ text }) => text.match(new RegExp(`/${screen}\\S+`))?.[0] ?? []);
  }

  async mailedLink(email: string, screen: string) {
    const link = (await this.mailedLinks(email, screen)).at(-1);
    if (!link) throw new Error(`${email} was mailed no link to ${screen}`);
    return link;
  }

  /** By the server's clock, which tests move. */
  async now() {
    return Date.parse(
      (await this.call<{ now: string }>('POST /_dev/clock', { advanceSeconds: 0 })).now,
    );
  }

  /** Moves the clock, and waits for the queues to empty. */
  advance(advanceSeconds = 0) {
    if (advanceSeconds > 0) this.adminTokens = undefined;
    return this.call('POST /_dev/clock', { advanceSeconds });
  }
}
