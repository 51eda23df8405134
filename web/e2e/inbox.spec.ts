import type { Schemas } from '@/api/types';
import { button, enter, expect, panel, test } from './support/test';

test('a player is told what staff did, reads a message, and unblocks its sender', async ({
  page,
  world,
}) => {
  const items = [{ itemId: 'rubi', quantity: 3 }, { itemId: 'elmo-bronze' }];
  const player = await world.player({ gold: 1500, creditsCents: 500, items });
  const [admin, sender] = [await world.admin(), await world.player(undefined, 'Bento')];
  const { id } = await world.call<Schemas['CashOut']>(
    'POST /api/cash-outs',
    { amountCents: 500, pixKey: player.email },
    player,
  );
  await world.call(`POST /api/admin/cash-outs/${id}/reject`, { reason: 'Not your key' }, admin);
  for (const banned of [true, false])
    await world.call(
      `POST /api/admin/players/${player.playerId}/ban`,
      { banned, reason: 'test' },
      admin,
    );
  for (const text of ['Olá', 'Vende o elmo?'])
    await world.call('POST /api/messages', { toPlayerId: player.playerId, text }, sender);
  await world.advance();

  await enter(page, player, '/inbox');
  for (const told of [
    'gave you 1,500 gold, R$5.00 in credits, 3 x Ruby, and 1 other item.',
    'the credits are back. Reason: Not your key',
    'Your account is banned',
    'The ban on your account has been lifted.',
    'The player “Bento” sent you a message.',
  ])
    await expect(panel(page, 'Notifications')).toContainText(told, { useInnerText: true });

  const conversations = page.getByRole('link', { name: 'Messages', exact: true });
  await conversations.click();
  await expect(panel(page, 'Messages')).toContainText('2 new messages');
  await page.getByRole('link', { name: 'Bento' }).click();
  await expect(panel(page, 'Bento').getByRole('status')).toHaveText('2 new messages');
  await button(page, 'Block').click();
  await button(page, 'Unblock').waitFor();
  await conversations.click();
  await expect(panel(page, 'Messages')).toContainText('Vende o elmo?');
  await expect(panel(page, 'Messages')).not.toContainText('new message');
  await button(page, 'Unblock Bento').click();
  await expect(panel(page, 'Blocked players')).toContainText('You have blocked nobody.');

  await page.goto('/cash-outs');
  await expect(page.getByText('Not your key')).toBeVisible();
});
