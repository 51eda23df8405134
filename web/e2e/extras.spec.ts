import { createECDH, randomBytes } from 'node:crypto';
import type { Schemas } from '@/api/types';
import { button, enter, expect, panel, test } from './support/test';

test('an ad is rewarded in the store', async ({ page, world }) => {
  const player = await world.player();
  const { diamonds, leftToday } = await world.call<Schemas['AdStatus']>(
    'GET /api/ads',
    undefined,
    player,
  );
  await enter(page, player, '/store');
  await button(page, 'Watch an ad').click();
  await expect(panel(page, 'Rewarded ads')).toContainText(`${leftToday - 1} left today`);
  await expect(page.getByRole('list', { name: 'Wallet' })).toContainText(`${diamonds} diamonds`);
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow', permissions: ['notifications'] });

  test('a player opts in to push, reads a notice in their language, and opts out', async ({
    page,
    context,
    world,
  }) => {
    const origin = world.backend.url;
    // A real subscription would call the browser's push service.
    await page.addInitScript(
      (json) => {
        PushManager.prototype.subscribe = () =>
          Promise.resolve({ toJSON: () => json } as unknown as PushSubscription);
      },
      {
        endpoint: `${origin}/push`,
        keys: {
          p256dh: createECDH('prime256v1').generateKeys('base64url'),
          auth: randomBytes(16).toString('base64url'),
        },
      },
    );
    const devtools = await context.newCDPSession(page);
    let registrationId = '';
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [registration] }) => {
      registrationId = registration?.registrationId ?? registrationId;
    });
    await devtools.send('ServiceWorker.enable');
    const player = await world.player();
    const devices = async () =>
      (await world.call<Schemas['PushStatus']>('GET /api/notifications/push', undefined, player))
        .subscriptionIds;
    await enter(page, player, '/settings');
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.getByRole('switch', { name: 'Notify me on this device' }).click();
    await expect.poll(devices).toHaveLength(1);
    await expect(page.getByRole('switch', { name: 'Notify me on this device' })).toBeChecked();

    const sale = { kind: 'itemSold', itemName: '3 x Rubi', amountCents: 1250, feeCents: 125 };
    const data = JSON.stringify({ ...sale, text: 'As the server words it.' });
    const expectPushed = (words: RegExp) =>
      expect(async () => {
        await devtools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data });
        const shown = await page.evaluate(async () =>
          (await (await navigator.serviceWorker.ready).getNotifications()).map(({ body }) => body),
        );
        expect(shown.join()).toMatch(words);
      }).toPass({ timeout: 15_000 });
    await expectPushed(/3 x Ruby was sold for R\$12\.50/);
    await page.getByRole('radio', { name: 'Português' }).click();
    await expectPushed(/Você vendeu 3 x Rubi por R\$\s12,50/);

    await page.getByRole('switch', { name: 'Avisar neste aparelho' }).click();
    await expect.poll(devices).toHaveLength(0);
  });
});
