import { expect } from '@playwright/test';
import { totp } from '../support/totp';
import type { Schemas } from '@/api/types';
import { PASSWORD, type World } from '../support/world';
import { asOwner, fresh, REASON, visit, within, withReason, type Step, type Walks } from './walk';

const says = 'Done.';

const inFile =
  (...steps: Step[]) =>
  async (world: World) =>
    visit(await world.admin(), `/admin/players/${(await world.player()).playerId}`, ...steps);

const deciding = (verdict: string) => async (world: World) => {
  const [support, { playerId }] = [await world.hire('support'), await world.player()];
  await world.switch({ approvalAboveCents: 100 });
  await world.call(
    `POST /api/admin/players/${playerId}/grant`,
    { gold: 900, reason: 'test' },
    support,
  );
  await world.switch({ approvalAboveCents: null });
  return visit(
    await world.admin(),
    '/admin/approvals',
    verdict,
    within('[role=dialog]', '', verdict),
  );
};

async function makeKey(world: World) {
  const [admin, name] = [await world.admin(), `Partidas ${fresh()}`];
  await world.call('POST /api/admin/keys', { name, scopes: ['economy'], reason: 'test' }, admin);
  return { admin, name };
}

export const staff = {
  'POST /api/admin/players/{id}/grant': {
    says: 'Granted.',
    repeats: true,
    arrange: inFile('Grant', ['Credits (R$)', '100'], REASON, 'Grant'),
  },
  'POST /api/admin/players/{id}/transactions': {
    says: 'The transaction was made.',
    repeats: true,
    arrange: async (world) =>
      visit(
        await world.admin(),
        `/admin/players/${(await world.player({ gold: 900 })).playerId}`,
        'Take back or swap',
        'Add: Line',
        ['Quantity', '5'],
        REASON,
        'Take back or swap',
      ),
  },
  'POST /api/admin/players/{id}/ban': { says, arrange: inFile(...withReason('Ban')) },
  'POST /api/admin/players/{id}/confirm-age': {
    says,
    arrange: inFile(...withReason('Confirm age')),
  },
  'POST /api/admin/players/{id}/guardian-consent': {
    says,
    arrange: async (world) =>
      visit(
        await world.admin(),
        `/admin/players/${(await world.minor()).playerId}`,
        ...withReason('Record guardian’s consent'),
      ),
  },
  'POST /api/admin/abuse-reports/{id}/close': {
    says,
    arrange: async (world) => {
      const admin = await world.admin();
      await world.call(
        'POST /api/abuse-reports',
        { playerId: (await world.player()).playerId, reason: 'Ofensas' },
        await world.player(),
      );
      return visit(admin, '/admin/abuse-reports', ...withReason('Close the report'));
    },
  },
  'POST /api/admin/staff/{id}/remove-totp': {
    says,
    arrange: async (world) => {
      const member = await world.hire('support');
      const { secret } = await world.call<Schemas['TotpSecret']>(
        'POST /api/auth/totp',
        { password: PASSWORD },
        member,
      );
      await world.call(
        'POST /api/auth/totp/confirm',
        { code: totp(secret, await world.now()) },
        member,
      );
      return visit(await world.admin(), '/admin/staff', ...withReason('Remove second factor'));
    },
  },
  'PUT /api/admin/staff/{id}': {
    says,
    repeats: true,
    arrange: inFile(
      'Set the role',
      async (page) => {
        await page.getByLabel('Role').last().selectOption('content');
      },
      REASON,
      'Set the role',
    ),
  },
  'POST /api/admin/approvals/{id}/approve': { says, arrange: deciding('Approve') },
  'POST /api/admin/approvals/{id}/reject': { says, arrange: deciding('Reject') },
  'POST /api/admin/broadcasts': {
    says: 'The announcement was sent.',
    repeats: true,
    arrange: asOwner('/admin/notify', ['Announcement', 'Festa!'], 'Review', 'Send'),
  },
  'POST /api/admin/invitations': {
    says,
    repeats: true,
    resumed: says,
    arrange: async (world) => ({
      ...visit(await world.admin(), '/admin/invitations', 'Make invitations'),
      check: async (page) => {
        const codes = page.getByRole('table').locator('code');
        await expect(codes).toHaveCount(5);
        await expect(codes.first()).toBeInViewport();
        const invitationCode = await codes.first().innerText();
        await world.switch({ invitationsOnly: true });
        await world.call('POST /api/auth/register', {
          email: `${invitationCode}@example.com`,
          password: PASSWORD,
          displayName: 'Convidada',
          birthDate: '1990-05-17',
          invitationCode,
        });
        await world.switch({ invitationsOnly: false });
      },
    }),
  },
  'POST /api/admin/keys': {
    says: 'The key was created.',
    repeats: true,
    resumed: 'The key was created.',
    arrange: async (world) => ({
      ...visit(
        await world.admin(),
        '/admin/keys',
        ['Name', 'Login server'],
        (page) => page.getByLabel(/^players/),
        REASON,
        'Create the key',
      ),
      check: async (page) => {
        const key = page.locator('.admin-secret');
        await expect(key).toBeInViewport();
        const token = await key.innerText();
        await world.call('POST /api/server/sessions', { externalId: 'u-1' }, { token });
        expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(token);
      },
    }),
  },
  'DELETE /api/admin/keys/{id}': {
    says: 'The key was revoked.',
    arrange: async (world) => {
      const { admin, name } = await makeKey(world);
      const confirm = within('[role=dialog]', '', 'Revoke');
      return visit(admin, '/admin/keys', within('tr', name, 'Revoke'), REASON, confirm);
    },
  },
  'PUT /api/admin/switches': {
    says: 'Saved.',
    arrange: asOwner('/admin/switches', (page) => page.getByLabel('Pause: Ads'), REASON, 'Save'),
  },
} satisfies Walks;
