import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { button, enter, expect, panel, test } from './support/test';

const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });
const dialog = (page: Page) => page.getByRole('dialog');

async function confirm(page: Page, action: string) {
  await dialog(page).getByRole('button', { name: action, exact: true }).click();
  await expect(dialog(page)).toBeHidden();
}

test('an admin edits a loot box that a player then opens', async ({ page, world }) => {
  const admin = await world.admin();

  const box = { id: 'bau-festa', name: 'Baú de Festa', kind: 'lootBox', valueCents: 100 };
  await world.call('PUT /api/admin/catalog/items', { items: [box] }, admin);
  await world.call(
    `PUT /api/admin/content/loot-boxes/${box.id}`,
    {
      rewards: [
        { weight: 9, reward: { gold: 1 } },
        { weight: 1, reward: { diamonds: 1 } },
      ],
    },
    admin,
  );
  await enter(page, admin, '/admin/loot-boxes');
  await row(page, box.name).getByRole('button', { name: 'Edit' }).click();
  await button(page, 'Remove: Reward 1').click();
  await page.getByLabel('Weight').fill('0');
  await button(page, 'Preview changes').click();
  await expect(page.getByText('Use from 1 to 1,000,000.')).toBeVisible();
  await page.getByLabel('Weight').fill('5');
  await page.getByLabel('Gives').selectOption('item');
  await button(page, 'Item Choose an item').click();
  await page.getByRole('searchbox').fill('asas de corvo');
  await button(page, /^Raven Wings/).click();
  await button(page, 'Preview changes').click();
  await expect(page.getByRole('list', { name: 'Preview changes' })).toContainText('asas-corvo');
  await confirm(page, 'Publish');
  await expect(row(page, box.name)).toContainText('Asas de Corvo: 100%');

  const player = await world.player({ items: [{ itemId: box.id }] });
  await enter(page, player, '/boxes');
  await expect(panel(page, box.name)).toContainText('Raven Wings');
  await panel(page, box.name).getByRole('button', { name: 'Open 1' }).click();
  await expect(dialog(page)).toContainText('Raven Wings');
});

test('a price list is previewed, published and exported', async ({ page, world }) => {
  const upload = async (value: string) => {
    const csv = `código;nome;valor;cor\nleque-1;Leque de Âmbar;${value};azul\nleque-2;=Leque;2,00;\n`;
    const buffer = Buffer.from(csv, 'latin1');
    await page.getByLabel('File').setInputFiles({ name: 'p.csv', mimeType: 'text/csv', buffer });
    await button(page, 'Preview changes').click();
  };
  await enter(page, await world.admin(), '/admin/catalog?q=leque');
  await button(page, 'Upload a price list').click();
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await upload('caro');
  await expect(dialog(page).getByRole('alert')).toContainText('Row 2, column “valor”');
  await button(page, 'Back').click();
  await upload('R$ 1.234,56');
  await expect(dialog(page)).toContainText('The column “cor” was ignored.');
  await expect(dialog(page)).toContainText('2 changes');
  expect(await world.call('GET /api/catalog/items?q=leque')).toMatchObject({ total: 0 });
  const sent = page.waitForRequest('**/catalog/import?*');
  await confirm(page, 'Publish');
  // AWS's gateway would re-encode a text type as UTF-8.
  expect((await sent).headers()['content-type']).toBe('application/octet-stream');
  await expect(row(page, 'Leque de Âmbar')).toContainText('R$1,234.56');

  const download = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  const exported = await readFile(await (await download).path(), 'utf8');
  expect(exported).toContain('"Leque de Âmbar","leque-1",1234.56');
  expect(exported).toContain(`"'=Leque"`);
});

test('each form gives back unchanged what it was given', async ({ page, world }) => {
  await enter(page, await world.admin(), '/admin/items');
  const tabs = {
    'Item creator': ['Items', 'Qualities', 'Affixes', 'Synthesis'],
    Stages: ['Stages', 'Monsters', 'Difficulties', 'Drop tables', 'Skills', 'Runes', 'Pets'],
  };
  for (const [section, names] of Object.entries(tabs)) {
    await page.locator('.admin-nav').getByText(section).first().click();
    for (const name of names) {
      await page.locator('.subnav').getByText(name).click();
      await page.locator(`table[aria-label="${name}"] button:text-is("Edit")`).last().click();
      await page.locator('[type=submit]').click();
      await expect(dialog(page), name).toContainText('Nothing would change');
      await page.keyboard.press('Escape');
    }
  }
});

test('a grant reaches the player that was searched for', async ({ page, world }) => {
  const player = await world.player(undefined, 'Benedita');
  await enter(page, await world.admin(), '/admin/players');
  await page.getByLabel('Find a player').fill(player.email);
  await expect(page).toHaveURL(/q=/);
  await page.getByRole('link', { name: 'Benedita' }).click();
  await button(page, 'Grant').click();
  await page.getByLabel('Reason').fill('Tournament prize');
  await dialog(page).getByRole('button', { name: 'Grant' }).click();
  await expect(page.getByText('Grant at least one thing.')).toBeVisible();
  await page.getByLabel('Credits (R$)').fill('12,50');
  await button(page, 'Add: Item').click();
  await button(page, 'Item Choose an item').click();
  await page.getByRole('searchbox').fill('elmo de bronze');
  await button(page, /^Bronze Helm/).click();
  await page.getByLabel('Quality').selectOption('rare');
  await page.getByLabel('Sub-level').fill('3');
  await confirm(page, 'Grant');
  await expect(panel(page, 'Benedita')).toContainText('R$12.50');

  await world.advance();
  await row(page, 'Bronze Helm [3]').getByRole('link', { name: 'History' }).click();
  await expect(panel(page, 'Bronze Helm [3]')).toContainText(/Rare.*In the bag.*Benedita/);
});

test('a cash-out is claimed and paid', async ({ page, world }) => {
  const player = await world.player({ creditsCents: 5000 });
  await world.call('POST /api/cash-outs', { amountCents: 4200, pixKey: player.email }, player);
  await enter(page, await world.admin(), '/admin/cash-outs');
  const request = row(page, player.email);
  await request.getByRole('button', { name: 'Claim' }).click();
  await request.getByRole('button', { name: 'Record payment' }).click();
  await expect(dialog(page)).toContainText('R$42.00');
  await dialog(page).getByLabel('Receipt').fill('E12345678202601011200ABC');
  await confirm(page, 'Record payment');
  await expect(request).toBeHidden();
  await page.getByLabel('Closed ones too').click();
  await expect(request).toContainText(/Paid.*E12345678202601011200ABC/);
});

test('new content needs a free id, and can be rolled back', async ({ page, world }) => {
  await enter(page, await world.admin(), '/admin/pets');
  await button(page, 'Add').click();
  await page.getByLabel('Id', { exact: true }).fill('tatu bola');
  await page.getByLabel('Name').fill('Tatu-bola');
  await page.getByLabel('Price in gold').fill('900');
  await button(page, 'Add: Attribute').click();
  await button(page, 'Add: Attribute').click();
  for (const amount of await page.getByLabel('Amount').all()) await amount.fill('5');
  await button(page, 'Preview changes').click();
  await expect(dialog(page)).toContainText(/Use up to 32 letters.*already in the list/);
  await page.getByLabel('Id', { exact: true }).fill('tatu');
  await button(page, 'Remove: Attribute 1').click();
  await button(page, 'Preview changes').click();
  await confirm(page, 'Publish');
  await expect(row(page, 'Tatu-bola')).toContainText('Attack +5');

  await page.getByRole('link', { name: 'Item creator' }).click();
  await button(page, 'New item').click();
  await page.getByLabel('Id', { exact: true }).fill('rubi');
  await page.getByLabel('Name').fill('Outro Rubi');
  await page.getByLabel('Kind', { exact: true }).last().selectOption('gemstone');
  await page.getByLabel('Value (R$)').fill('1');
  await button(page, 'Preview changes').click();
  await expect(dialog(page)).toContainText('Another item has this id.');
  await button(page, 'Back').click();
  await page.getByLabel('Id', { exact: true }).fill('outro-rubi');
  await button(page, 'Preview changes').click();
  await expect(dialog(page)).toContainText('1 change');
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Content history' }).click();
  await button(page, 'Roll back').nth(1).click();
  await expect(dialog(page)).toContainText('Pets › tatu, removed');
  await confirm(page, 'Publish');
});
