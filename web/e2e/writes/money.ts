import type { Schemas } from '@/api/types';
import type { World } from '../support/world';
import { asOwner, fresh, REASON, visit, within, withReason, type Step, type Walks } from './walk';

const says = 'Done.';
const QUEUED = /Messages queued: \d/;

/** An order whose payment Mercado Pago will not show. */
async function unreadable(world: World) {
  const order = await world.order(await world.player());
  await world.fault({
    method: 'GET',
    pathPrefix: `/v1/payments/${order.paymentId ?? ''}`,
    status: 500,
    times: 1000,
  });
  return order;
}

async function inReview(world: World) {
  const { orderId } = await unreadable(world);
  for (const seconds of [1200, 4000]) await world.advance(seconds);
  return orderId;
}

async function refunded(world: World, outcome: 'approved' | 'no_funds') {
  const orderId = await world.paidOrder(await world.player(), outcome);
  await world.call(
    `POST /api/admin/orders/${orderId}/refund`,
    { reason: 'test' },
    await world.admin(),
  );
  return orderId;
}

const onOrder =
  (order: (world: World) => Promise<string>, ...steps: Step[]) =>
  async (world: World) => {
    const path = `/admin/orders/${await order(world)}`;
    return visit(await world.admin(), path, ...steps);
  };

const onCashOut =
  (state: 'requested' | 'claimed' | 'large', action: string, ...steps: Step[]) =>
  async (world: World) => {
    await world.switch({ approvalAboveCents: null });
    const [admin, player] = [await world.admin(), await world.player({ creditsCents: 500 })];
    const { id } = await world.call<Schemas['CashOut']>(
      'POST /api/cash-outs',
      { amountCents: 500, pixKey: player.email },
      player,
    );
    if (state === 'claimed')
      await world.call(`POST /api/admin/cash-outs/${id}/claim`, undefined, admin);
    if (state === 'large') await world.switch({ approvalAboveCents: 100 });
    const cashOuts: Step = (page) => page.getByRole('radio', { name: 'Cash-outs' });
    return visit(admin, `/admin/players/${player.playerId}`, cashOuts, action, ...steps);
  };

const receipt: Step = (page) => page.getByLabel('Receipt').last().fill(`E2026${fresh()}`);

const onPool =
  (...steps: Step[]) =>
  async (world: World) => {
    const admin = await world.admin();
    const terms = {
      tickets: 50,
      lanes: 1,
      booksPerLane: 1,
      prizes: [{ winTenths: 470, freeSpins: true, count: 1 }],
    };
    const { id } = await world.call<Schemas['Pool']>(
      'POST /api/admin/slots/25/pools',
      { betCents: (fresh() - 900) * 20 + 20_000, ...terms },
      admin,
    );
    return visit(admin, `/admin/pools/${id}`, ...steps);
  };

export const money = {
  'POST /api/admin/orders/{id}/settle': {
    says: 'now stands as: Delivered',
    repeats: true,
    arrange: onOrder(
      async (world) => world.paidOrder(await world.player()),
      ...withReason('Check the payment'),
    ),
  },
  'POST /api/admin/orders/{id}/refund': {
    says: 'R$4.90 is still owed',
    repeats: true,
    arrange: onOrder(
      async (world) => world.paidOrder(await world.player(), 'no_funds'),
      ...withReason('Refund'),
    ),
  },
  'POST /api/admin/orders/{id}/repaid-outside': {
    says: 'now stands as',
    arrange: onOrder(
      (world) => refunded(world, 'no_funds'),
      'Repaid outside',
      receipt,
      REASON,
      'Repaid outside',
    ),
  },
  'POST /api/admin/orders/{id}/close-dispute': {
    says: 'now stands as',
    arrange: onOrder((world) => refunded(world, 'approved'), ...withReason('Close the case')),
  },
  'POST /api/admin/orders/{id}/deliver': {
    says: 'now stands as: Delivered',
    arrange: onOrder(inReview, ...withReason('Deliver')),
  },
  'POST /api/admin/orders/{id}/release': {
    says: 'now stands as: Cancelled',
    arrange: onOrder(inReview, ...withReason('Release the goods')),
  },
  'POST /api/admin/queues/redrive': {
    says: QUEUED,
    arrange: async (world) => {
      await world.pay((await unreadable(world)).paymentId ?? '');
      await world.advance();
      return visit(
        await world.admin(),
        '/admin/queues',
        within('li', 'Payments', 'Queue again'),
        (page) => page.getByRole('dialog').getByLabel('Reason').fill('Mended'),
        'Queue again',
      );
    },
  },
  'POST /api/admin/queues/replay': {
    says: QUEUED,
    repeats: true,
    arrange: asOwner(
      '/admin/queues',
      ['From', '2020-01-01T00:00'],
      (page) => page.getByLabel('To', { exact: true }).fill('2020-01-01T01:00'),
      REASON,
      within('form', '', 'Queue again'),
    ),
  },
  'POST /api/admin/slots/25/pools': {
    says,
    repeats: true,
    arrange: asOwner('/admin/pools', 'Create a pool', ['Bet (R$)', '3'], 'Create a pool'),
  },
  'POST /api/admin/slots/25/pools/{id}/open': { says, arrange: onPool(...withReason('Open')) },
  'POST /api/admin/slots/25/pools/{id}/close': {
    says,
    arrange: onPool(...withReason('Close for good')),
  },
  'POST /api/admin/cash-outs/{id}/claim': { arrange: onCashOut('requested', 'Claim') },
  'POST /api/admin/cash-outs/{id}/release': { arrange: onCashOut('claimed', 'Release') },
  'POST /api/admin/cash-outs/{id}/pay': {
    says,
    arrange: onCashOut('claimed', 'Record payment', receipt, 'Record payment'),
  },
  'POST /api/admin/cash-outs/{id}/reject': {
    says,
    arrange: onCashOut('requested', 'Reject', REASON, 'Reject'),
  },
  'POST /api/admin/cash-outs/{id}/approve': { arrange: onCashOut('large', 'Approve') },
} satisfies Walks;
