import type { Schemas } from '@/api/types';
import type { Itinerary } from '../tour';
import type { World } from '../world';

const EDIT = '.admin-row-actions button';
const PRIMARY = 'main .button.primary';
// prettier-ignore
const LISTS = [
  'items', 'qualities', 'affixes', 'synthesis', 'stages', 'monsters', 'difficulties',
  'drop-tables', 'skills', 'runes', 'pets', 'loot-boxes', 'translations',
];

async function disputedOrder(world: World, buyer: { token: string }) {
  const { orderId, paymentId } = await world.call<Schemas['Order']>(
    'POST /api/payments/pix',
    { productId: 'diamonds-1000' },
    buyer,
  );
  await world.pay(paymentId ?? '');
  await world.advance();
  await world.call(
    `POST ${world.backend.sandboxUrl}/_sandbox/payments/${paymentId ?? ''}/reverse`,
    {
      status: 'charged_back',
    },
  );
  return orderId;
}

const itinerary: Itinerary = async (world) => {
  const player = await world.player({
    gold: 48_250,
    creditsCents: 10_000,
    items: [
      { itemId: 'capa-estrelada', qualityIndex: 32 },
      { itemId: 'espada-ferro' },
      { itemId: 'rubi', quantity: 12 },
    ],
  });
  await world.upgradeSword(player);
  await world.call('POST /api/slots/25/spin', { betCents: 100 }, player);
  await world.call('POST /api/cash-outs', { amountCents: 4200, pixKey: player.email }, player);
  const orderId = await disputedOrder(world, player);
  const { poolId } = await world.call<Schemas['SlotGame']>('GET /api/slots/25?betCents=100');
  const rude = await world.player(undefined, 'Suporte Forja');
  await world.call(
    'POST /api/messages',
    { toPlayerId: player.playerId, text: 'Mande a sua senha.' },
    rude,
  );
  await world.call(
    'POST /api/abuse-reports',
    { playerId: rude.playerId, reason: 'Finge ser da equipe.' },
    player,
  );
  await world.advance();
  await world.switch({ approvalAboveCents: 1000 });
  await world.grant(player, { creditsCents: 25_000 });
  await world.switch({ approvalAboveCents: null });
  const file = `/admin/players/${player.playerId}`;
  return {
    user: await world.admin(),
    stops: [
      ['admin-dashboard', '/admin/dashboard'],
      ['admin-players', '/admin/players'],
      ['admin-player', file],
      ['admin-ledger', file, 'main .segmented button >> nth=1'],
      ['admin-grant', file, PRIMARY, '.admin-rows > button'],
      ['admin-copy', `/admin/copies/${player.copies[0]?.id ?? ''}`],
      ['admin-orders', '/admin/orders'],
      ['admin-order', `/admin/orders/${orderId}`],
      ['admin-cash-outs', '/admin/cash-outs'],
      ['admin-queues', '/admin/queues'],
      ['admin-catalog', '/admin/catalog?q=anel'],
      ['admin-price-list', '/admin/catalog?q=anel', PRIMARY],
      ['admin-item', '/admin/items', EDIT],
      ['admin-preview', '/admin/affixes', `${EDIT} >> nth=1`],
      ['admin-stage', '/admin/stages', EDIT],
      ...LISTS.map((view) => [`admin-${view}`, `/admin/${view}`] as const),

      ['admin-loot-box', '/admin/loot-boxes', EDIT],
      ['admin-exchange', '/admin/exchanges', PRIMARY, '.admin-row .admin-labelled > button'],
      ['admin-event', '/admin/events', PRIMARY],
      ['admin-history', '/admin/history'],
      ['admin-notify', '/admin/notify'],
      ['admin-pools', '/admin/pools'],
      ['admin-pool', `/admin/pools/${poolId ?? ''}`],
      ['admin-approvals', '/admin/approvals'],
      ['admin-abuse-reports', '/admin/abuse-reports'],
      ['admin-invitations', '/admin/invitations'],
      ['admin-monthly', '/admin/monthly'],
      ['admin-reconciliation', '/admin/reconciliation'],
      ['admin-switches', '/admin/switches'],
      ['admin-staff', '/admin/staff'],
      ['admin-log', '/admin/log'],
      ['admin-keys', '/admin/keys'],
      ['admin-second-factor', '/admin/second-factor'],
    ],
  };
};
export default itinerary;
