import { createECDH, randomBytes } from 'node:crypto';
import { enrolledPlayer } from '../support/enrol';
import { totp } from '../support/totp';
import { PASSWORD, type World } from '../support/world';
import { asPlayer, fresh, visit, type Step, type Walks } from './walk';

const YOUR_PASSWORD: Step = ['Your password', PASSWORD];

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

const withBothFactors = (opener: string, press: string) => async (world: World) => {
  const player = await enrolledPlayer(world);
  const code: Step = ['Authenticator code', player.recoveryCodes[0] ?? ''];
  return visit(player, '/settings', opener, YOUR_PASSWORD, code, press);
};

export const account = {
  'POST /api/auth/register': {
    says: 'You are logged in.',
    arrange: () =>
      Promise.resolve(
        visit(
          undefined,
          '/register',
          ['Name in the game', 'Nova'],
          ['Email', `nova${fresh()}@example.com`],
          ['Password', PASSWORD],
          ['Date of birth', '1990-05-17'],
          'Create account',
        ),
      ),
  },
  'POST /api/auth/login': {
    says: 'You are logged in.',
    repeats: true,
    arrange: async (world) =>
      visit(
        undefined,
        '/login',
        ['Email', (await world.player()).email],
        ['Password', PASSWORD],
        'Log in',
      ),
  },
  'POST /api/auth/password': {
    says: 'Your other devices are logged out.',
    arrange: asPlayer(
      undefined,
      '/settings',
      ['Current password', PASSWORD],
      ['New password', 'a brand new password'],
      'Change the password',
    ),
  },
  'POST /api/auth/password-reset': {
    says: 'a link is on its way',
    repeats: true,
    arrange: async (world) =>
      visit(
        undefined,
        '/forgot-password',
        ['Email', (await world.player()).email],
        'Send the link',
      ),
  },
  'POST /api/auth/password-reset/confirm': {
    says: 'Your password is changed.',
    arrange: async (world) => {
      const { email } = await world.player();
      await world.call('POST /api/auth/password-reset', { email });
      return visit(
        undefined,
        await world.mailedLink(email, 'reset-password'),
        ['New password', 'a brand new password'],
        'Save',
      );
    },
  },
  'POST /api/auth/email/confirm': {
    says: 'Your address is confirmed.',
    arrange: async (world) =>
      visit(
        undefined,
        await world.mailedLink((await world.player()).email, 'confirm-email'),
        'Confirm',
      ),
  },
  'POST /api/auth/email/resend': {
    says: 'Sent.',
    repeats: true,
    arrange: asPlayer(undefined, '/settings', 'Send the link again'),
  },
  'POST /api/auth/totp': {
    says: /^Scan/,
    repeats: true,
    arrange: asPlayer(undefined, '/settings', 'Set up', YOUR_PASSWORD, 'Continue'),
  },
  'POST /api/auth/totp/confirm': {
    arrange: async (world) => {
      const typeCode: Step = async (page) => {
        const secret = await page.getByRole('dialog').locator('code').innerText();
        await page
          .getByLabel('Authenticator code')
          .last()
          .fill(totp(secret, await world.now()));
      };
      return visit(
        await world.player(),
        '/settings',
        'Set up',
        YOUR_PASSWORD,
        'Continue',
        typeCode,
        'Turn on',
      );
    },
  },
  'POST /api/auth/totp/recovery-codes': {
    says: 'Your old recovery codes no longer work.',
    arrange: withBothFactors('New recovery codes', 'Replace the codes'),
  },
  'POST /api/auth/totp/remove': {
    says: 'Your second factor was removed.',
    arrange: withBothFactors('Remove the second factor', 'Remove it'),
  },
  'POST /api/me/erase': {
    says: 'Your account is erased.',
    arrange: asPlayer(undefined, '/settings', 'Erase my account', YOUR_PASSWORD, 'Erase for good'),
  },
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
