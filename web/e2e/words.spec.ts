import type { Page } from '@playwright/test';
import { button, enter, expect, test } from './support/test';

test.use({ locale: 'pt-BR' });

const dialog = (page: Page) => page.getByRole('dialog');

test('the console reads Portuguese numbers, and words changes and refusals from their data', async ({
  page,
  world,
}) => {
  await enter(page, await world.admin(), '/admin/catalog?q=rubi');
  await page.getByLabel('Categoria').selectOption('gemstone');
  await expect(page).toHaveURL(/q=rubi&kind=gemstone/);
  await page.reload();
  await expect(page.getByLabel('Categoria')).toHaveValue('gemstone');

  await button(page, 'Editar').click();
  await page.getByLabel('Valor (R$)').fill('1,000');
  await button(page, 'Ver mudanças').click();
  await expect(dialog(page)).toContainText('dois jeitos');
  await page.getByLabel('Valor (R$)').fill('1.000');
  await button(page, 'Ver mudanças').click();
  const change = /Itens › rubi › Valor: R\$\s[\d,]+ → R\$\s1\.000,00/;
  await expect(dialog(page)).toContainText(change);
  await button(page, 'Publicar').click();
  await expect(dialog(page)).toBeHidden();
  await page.goto('/admin/log');
  await expect(page.getByRole('table')).toContainText(change);

  await page.goto('/admin/monsters');
  await page.getByRole('row', { name: 'Lobo Cinzento' }).getByText('Remover').click();
  const refusal = dialog(page).getByRole('alert');
  await expect(refusal).toContainText('Fases › floresta › Ondas › #1');
  await expect(refusal.locator('[lang=en]')).toBeHidden();
  await refusal.getByText('Nota técnica').click();
  await expect(refusal.locator('[lang=en]')).toBeVisible();
});

test('names follow the language, and a published translation reaches the player', async ({
  page,
  world,
}) => {
  await enter(page, await world.admin(), '/admin/translations?q=rub');
  await page.getByRole('row', { name: 'Rubi Ruby' }).getByText('Editar').click();
  await dialog(page).getByLabel('Inglês').fill('Red Ruby');
  await button(page, 'Ver mudanças').click();
  await expect(dialog(page)).toContainText(/1 mudança.*Ruby → Red Ruby/);
  await button(page, 'Publicar').click();
  await expect(dialog(page)).toBeHidden();

  await enter(page, await world.player({ items: [{ itemId: 'rubi' }] }), '/inventory');
  await expect(button(page, /^Rubi/)).toBeVisible();
  await page.getByRole('link', { name: 'Aurora' }).click();
  await page.getByRole('radio', { name: 'English' }).click();
  await page.goBack();
  await expect(button(page, /^Red Ruby/)).toBeVisible();
});
