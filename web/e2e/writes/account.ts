import { createECDH, randomBytes } from 'node:crypto';
import type { World } from '../support/world';
import { asPlayer, visit, type Step, type Walks } from './walk';

/** A real subscription would call the browser's push service. */
const pretendPush =
  (endpoint: string): Step =>
  (page) =>
    page.evaluate((subscription) => {
      const pushManager = {
        getSubscription: () => null,
        subscribe: () => ({ toJSON: () => subscription }),
      };
      Notification.requestPermission = () => Promise.resolve('granted');
      navigator.serviceWorker.getRegistration = () =>
        Promise.resolve({ pushManager } as unknown as ServiceWorkerRegistration);
    }, subscriptionAt(endpoint));

const subscriptionAt = (endpoint: string) => ({
  endpoint,
  keys: {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  },
});

const thread =
  (...steps: Step[]) =>
  async (world: World) =>
    visit(await world.player(), `/inbox/messages/${(await world.player()).playerId}`, ...steps);

export const account = {
  'PUT /api/me/limits': {
    says: 'Saved.',
    arrange: asPlayer(undefined, '/settings', ['Loss (R$)', '12'], 'Save the limits'),
  },
  'POST /api/me/pause': {
    repeats: true,
    arrange: asPlayer(undefined, '/settings', '1 day', 'Stop my betting'),
  },
  'POST /api/me/self-exclusion': {
    repeats: true,
    arrange: asPlayer(undefined, '/settings', '90 days', 'Stop my betting'),
  },
  'POST /api/messages': { repeats: true, arrange: thread(['Your message', 'Olá'], 'Send') },
  'POST /api/messages/{id}/read': {
    says: '1 new message',
    arrange: async (world) => {
      const [reader, writer] = [await world.player(), await world.player(undefined, 'Bento')];
      await world.call('POST /api/messages', { toPlayerId: reader.playerId, text: 'Olá' }, writer);
      return visit(reader, '/inbox/messages', (page) => page.getByRole('link', { name: 'Bento' }));
    },
  },
  'POST /api/abuse-reports': {
    says: 'Your report was sent',
    repeats: true,
    arrange: thread('Report', ['What happened', 'Ofensas'], 'Send the report'),
  },
  'PUT /api/messages/blocks/{id}': { arrange: thread('Block') },
  'DELETE /api/messages/blocks/{id}': {
    arrange: async (world) => {
      const [player, { playerId }] = [await world.player(), await world.admin()];
      await world.call(`PUT /api/messages/blocks/${playerId}`, undefined, player);
      return visit(player, `/inbox/messages/${playerId}`, 'Unblock');
    },
  },
  'POST /api/notifications/read': {
    arrange: async (world) => {
      const player = await world.player();
      await world.call(
        'POST /api/messages',
        { toPlayerId: player.playerId, text: 'Olá' },
        await world.admin(),
      );
      await world.advance();
      return visit(player, '/inbox', 'Mark all as read');
    },
  },
  'POST /api/notifications/push': {
    arrange: async (world) =>
      visit(await world.player(), '/inbox', pretendPush(`${world.backend.url}/push`), (page) =>
        page.getByRole('switch'),
      ),
  },
  'DELETE /api/notifications/push/{id}': {
    arrange: async (world) => {
      const player = await world.player();
      await world.call(
        'POST /api/notifications/push',
        { webPush: subscriptionAt(`${world.backend.url}/push`) },
        player,
      );
      return visit(player, '/inbox', /^Stop on my other devices/);
    },
  },
} satisfies Walks;
