import { expect } from '@playwright/test';
import { countEntries, loggedInAs } from '../support/accountState';
import { PASSWORD } from '../support/world';
import { fresh, visit, type Walks } from './walk';

/** Opening an account with nothing, and completing it. None of these takes a key. */
export const guests = {
  'POST /api/auth/guest': {
    says: 'You are playing as a guest.',
    harmless: true,
    resumed: 'Entering as a guest: no answer came. Log in again.',
    arrange: (world) =>
      Promise.resolve({
        ...visit(undefined, '/login', 'Play as a guest'),
        check: async (page, fault) => {
          expect(await loggedInAs(page, world)).toBe(fault === 'reload' ? undefined : '');
        },
      }),
  },
  'POST /api/me/identities': {
    says: 'You can now log in with that email and password.',
    idempotent: true,
    resumed: 'Adding the email and password: done.',
    arrange: async (world) => {
      const guest = await world.guest();
      const email = `nova${fresh()}@example.com`;
      return {
        ...visit(guest, '/settings', ['Email', email], ['New password', PASSWORD], 'Add them'),
        check: async () => {
          expect((await world.logIn(email)).playerId).toBe(guest.playerId);
          expect(await countEntries(world, guest, 'identityLink')).toBe(1);
        },
      };
    },
  },
  'PUT /api/me/birth-date': {
    idempotent: true,
    resumed: 'Saving the date of birth: done.',
    arrange: async (world) => {
      const guest = await world.guest();
      return {
        ...visit(guest, '/settings', ['Date of birth', '1990-05-17'], 'Save the date'),
        check: async () => {
          expect(await countEntries(world, guest, 'birthDateEntry')).toBe(1);
        },
      };
    },
  },
} satisfies Walks;
