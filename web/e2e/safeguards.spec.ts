import type { Page } from '@playwright/test';
import type { Schemas } from '@/api/types';
import { button, enter, expect, panel, test } from './support/test';
import type { World } from './support/world';

const dialog = (page: Page) => page.getByRole('dialog');
const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });

async function rule(page: Page, action: string) {
  await button(page, action).click();
  await page.getByLabel('Reason').fill('Asked by the player');
  await dialog(page).getByRole('button', { name: action }).click();
}

async function priceLobinho(world: World, gold: number) {
  const admin = await world.admin();
  const { rules } = await world.call<Schemas['ContentFile']>(
    'GET /api/admin/content',
    undefined,
    admin,
  );
  await world.call(
    'PUT /api/admin/content/pets/lobinho?reason=Balance',
    { ...rules.pets?.lobinho, gold },
    admin,
  );
}

test('neither a stale form nor a stale preview undoes a colleague’s work', async ({
  page,
  world,
}) => {
  await enter(page, await world.admin(), '/admin/pets');
  await row(page, 'Lobinho').getByRole('button', { name: 'Edit' }).click();
  await priceLobinho(world, 111);
  await page.getByLabel('Name').fill('Outro nome');
  await button(page, 'Preview changes').click();
  await expect(dialog(page)).toContainText('would undo someone’s newer work');
  await page.keyboard.press('Escape');

  await expect(page.getByRole('cell', { name: '111', exact: true })).toBeVisible();
  await row(page, 'Lobinho').getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Name').fill('Outro nome');
  await button(page, 'Preview changes').click();
  await button(page, 'Publish').waitFor();
  await priceLobinho(world, 222);
  await button(page, 'Publish').click();
  await expect(dialog(page)).toContainText('would undo someone’s newer work');

  await page.goto('/admin/history');
  await expect(row(page, 'Balance').first()).toContainText(/111.*222/);
});

test('a refund and a publication wait for a second person, and the log names both people', async ({
  page,
  world,
}) => {
  const orderId = await world.paidOrder(await world.player());
  const [finance, editor] = [await world.hire('finance'), await world.hire('content')];
  await world.switch({ approvalAboveCents: 100 });
  await enter(page, finance, `/admin/orders/${orderId}`);
  await rule(page, 'Refund');
  await expect(page.getByText('this waits for a second person')).toBeVisible();

  await enter(page, editor, '/admin/catalog?q=rubi');
  await button(page, 'Edit').first().click();
  await page.getByLabel('Value (R$)').fill('9000');
  await button(page, 'Preview changes').click();
  await button(page, 'Publish').click();
  await expect(page.getByText('this waits for a second person')).toBeVisible();

  await enter(page, await world.admin(), '/admin/approvals');
  for (const [kind, shown] of [
    ['Ruling on an order', /Refund.*R\$4\.90/],
    ['Publication', /rubi/],
  ] as const) {
    await row(page, kind).getByRole('button', { name: 'Approve' }).click();
    await expect(dialog(page)).toContainText(shown);
    await dialog(page).getByRole('button', { name: 'Approve' }).click();
    await expect(dialog(page)).toBeHidden();
  }
  await page.goto('/admin/log');
  await expect(row(page, 'Switches changed').first()).toContainText('Approval above: – → R$1.00');
  await expect(row(page, 'Order: Delivered →')).toContainText(/Ana finance.*Aurora.*R\$4\.90/);
});

test('a refund that Mercado Pago refuses is said to be owed, and is repaid outside', async ({
  page,
  world,
}) => {
  const orderId = await world.paidOrder(await world.player(), 'no_funds');
  await enter(page, await world.admin(), `/admin/orders/${orderId}`);
  await rule(page, 'Refund');
  await expect(page.getByText('R$4.90 is still owed')).toBeVisible();
  await button(page, 'Repaid outside').click();
  await page.getByLabel('Receipt').fill('E2026122514');
  await page.getByLabel('Reason').fill('Sent from the bank');
  await page.keyboard.press('Enter');
  await expect(page.getByText('R$4.90 was repaid outside')).toContainText('E2026122514');
});

test('only real staff are marked, and an impostor is reported to support', async ({
  page,
  world,
}) => {
  const [player, support] = [await world.player(), await world.hire('support')];
  const impostor = await world.player(undefined, 'Suporte Forja');
  for (const sender of [support, impostor])
    await world.call(
      'POST /api/messages',
      { toPlayerId: player.playerId, text: 'Mande a senha' },
      sender,
    );
  await enter(page, player, '/inbox/messages');
  await expect(page.getByRole('listitem').filter({ hasText: 'Staff' })).toHaveText([/Ana support/]);
  await page.getByRole('link', { name: 'Suporte Forja' }).click();
  await button(page, 'Report').click();
  await page.getByLabel('What happened').fill('Pediu minha senha');
  await button(page, 'Send the report').click();
  await page.getByText('Your report was sent').waitFor();

  await enter(page, support, '/admin/abuse-reports');
  await expect(row(page, 'Suporte Forja')).toContainText(/Pediu minha senha.*Mande a senha/);
  await rule(page, 'Close the report');
  await expect(page.getByText('No report is open.')).toBeVisible();
});

test('a minor buys only with a guardian’s consent, and can cancel the order', async ({
  page,
  world,
}) => {
  const minor = await world.minor();
  await enter(page, minor, '/slot');
  await expect(page.getByText('Betting is for those who are 18 or older.')).toBeVisible();
  await page.goto('/store');
  await expect(button(page, '1,000 diamonds: R$4.90')).toBeDisabled();

  await enter(page, await world.admin(), `/admin/players/${minor.playerId}`);
  await rule(page, 'Record guardian’s consent');
  await page.getByText('Guardian consents').waitFor();

  await enter(page, minor, '/store');
  await button(page, '1,000 diamonds: R$4.90').click();
  await button(page, 'Cancel the order').click();
  await dialog(page).getByRole('button', { name: 'Cancel the order' }).click();
  await expect(panel(page, 'Payment by Pix')).toContainText('This order was cancelled');
});

test('a cash-out needs a real Pix key, and can be taken back', async ({ page, world }) => {
  await enter(page, await world.player({ creditsCents: 5000 }), '/cash-outs');
  const ask = async (key: string) => {
    await page.getByLabel('Amount (R$)').fill('10');
    await page.getByLabel('Pix key').fill(key);
    await button(page, 'Cash out').click();
    await button(page, 'Confirm').click();
  };
  await ask('Maria');
  await expect(page.getByRole('alert')).toContainText('This is no Pix key.');
  await ask('(11) 98765-4321');
  await expect(panel(page, 'Your cash-outs')).toContainText('+5511987654321');
  await button(page, 'Cancel').click();
  await expect(panel(page, 'Your cash-outs')).toContainText('Cancelled and returned');
  await expect(panel(page, 'New cash-out')).toContainText('R$50.00');
});

test('bound goods are marked, and offered neither for sale nor as a stake', async ({
  page,
  world,
}) => {
  const items = [
    { itemId: 'elmo-bronze', tradable: false },
    { itemId: 'rubi', quantity: 3, tradable: false },
    { itemId: 'rubi', quantity: 2 },
  ];
  await enter(page, await world.seller('Bazar', { items }), '/inventory');
  await button(page, /^Bronze Helm.*Bound/).click();
  await expect(dialog(page).getByRole('link')).toHaveCount(0);
  await page.goto('/market/listings?sell=');
  await expect(dialog(page).locator('.item-tile')).toHaveCount(1);
  await button(page, 'Ruby, 5, 3 bound').click();
  await expect(page.getByLabel('Quantity')).toHaveValue('2');
});
