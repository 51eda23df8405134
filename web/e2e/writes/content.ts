import type { World } from '../support/world';
import { asOwner, fresh, visit, within, type Step, type Walks } from './walk';

const says = 'Published.';
const PUBLISH = ['Preview changes', 'Publish'];

const rename: Step = (page) => page.getByRole('dialog').getByLabel('Name').fill(`Nome ${fresh()}`);

async function addPet(world: World) {
  const [admin, name] = [await world.admin(), `Tatu ${fresh()}`];
  await world.call(
    `PUT /api/admin/content/pets/tatu-${fresh()}`,
    { name, gold: 900, bonus: { attack: 5 } },
    admin,
  );
  return { admin, name };
}

const choosePriceList: Step = (page) =>
  page.getByLabel('File').setInputFiles({
    name: 'p.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`id,name,value\nleque,Leque,${fresh()}.00\n`),
  });

export const content = {
  'PUT /api/admin/catalog/items': {
    says,
    arrange: asOwner(
      '/admin/catalog?q=rubi',
      'Edit',
      (page) => page.getByLabel('Value (R$)').fill(String(fresh())),
      ...PUBLISH,
    ),
  },
  'DELETE /api/admin/catalog/items/{id}': {
    says,
    arrange: async (world) => {
      const [admin, name] = [await world.admin(), `Peça${fresh()}`];
      await world.call(
        'PUT /api/admin/catalog/items',
        { items: [{ id: `peca-${fresh()}`, name, valueCents: 100 }] },
        admin,
      );
      return visit(admin, `/admin/catalog?q=${name}`, 'Retire', 'Publish');
    },
  },
  'POST /api/admin/catalog/import': {
    says,
    repeats: true,
    arrange: asOwner('/admin/catalog?q=leque', 'Upload a price list', choosePriceList, ...PUBLISH),
  },
  'PUT /api/admin/content/{kind}/{id}': {
    says,
    arrange: asOwner('/admin/pets', 'Edit', rename, ...PUBLISH),
  },
  'DELETE /api/admin/content/{kind}/{id}': {
    says,
    arrange: async (world) => {
      const { admin, name } = await addPet(world);
      return visit(admin, '/admin/pets', within('tr', name, /Remove|Retire/), 'Publish');
    },
  },
  'PUT /api/admin/content': {
    says,
    arrange: asOwner(
      '/admin/translations?q=Safira',
      'Edit',
      (page) => page.getByRole('dialog').getByLabel('English').fill(`Sapphire ${fresh()}`),
      ...PUBLISH,
    ),
  },
  'POST /api/admin/content/rollback': {
    says,
    arrange: async (world) =>
      visit(
        (await addPet(world)).admin,
        '/admin/history',
        (page) => page.getByRole('button', { name: 'Roll back' }).nth(1),
        'Publish',
      ),
  },
} satisfies Walks;
