import { expect, type Page } from '@playwright/test';
import { countEntries, loggedInAs, meOf, tryLogin, verdictOn } from '../support/accountState';
import { enrolledPlayer } from '../support/enrol';
import { totp } from '../support/totp';
import { open } from '../support/tour';
import { PASSWORD, type World } from '../support/world';
import { fresh, visit, type Step, type Walks } from './walk';

const NEW_PASSWORD = 'a brand new password';
const YOUR_PASSWORD: Step = ['Your password', PASSWORD];
const LOOK_IN_INBOX = 'Look in your inbox';

const shownSecret = (page: Page) => page.getByRole('dialog').locator('code').innerText();

/** However many were mailed, one link works: the newest. */
async function expectOneLiveLink(links: string[], redeem: (token: string) => Promise<unknown>) {
  const verdicts = [];
  for (const link of links) verdicts.push(await verdictOn(redeem(link.replace(/.*token=/, ''))));
  expect(verdicts).toEqual([...links.slice(1).map(() => 'INVALID_LINK'), 'accepted']);
}

async function expectPasswordChangedOnce(world: World, email: string) {
  expect(await tryLogin(world, email)).toBe('INVALID_CREDENTIALS');
  const player = await world.logIn(email, NEW_PASSWORD);
  expect(await countEntries(world, player, 'passwordChange')).toBe(1);
}

/** The writes that take no key. Each checks the account itself, since there is no key to ask about. */
export const access = {
  'POST /api/auth/register': {
    says: 'You are logged in.',
    resumed: 'Log in with the email and password that you chose.',
    arrange: (world) => {
      const email = `nova${fresh()}@example.com`;
      return Promise.resolve({
        ...visit(
          undefined,
          '/register',
          ['Name in the game', 'Nova'],
          ['Email', email],
          ['Password', PASSWORD],
          ['Date of birth', '1990-05-17'],
          'Create account',
        ),
        check: async (page, fault) => {
          expect(await countEntries(world, await world.logIn(email), 'registration')).toBe(1);
          expect(await world.mailedLinks(email, 'confirm-email')).toHaveLength(1);
          expect(await loggedInAs(page, world)).toBe(fault === 'reload' ? undefined : email);
        },
      });
    },
  },
  'POST /api/auth/login': {
    says: 'You are logged in.',
    harmless: true,
    resumed: 'Logging in: no answer came. Log in again.',
    arrange: async (world) => {
      const { email } = await world.player();
      return {
        ...visit(undefined, '/login', ['Email', email], ['Password', PASSWORD], 'Log in'),
        check: async (page, fault) => {
          expect(await loggedInAs(page, world)).toBe(fault === 'reload' ? undefined : email);
        },
      };
    },
  },
  'POST /api/auth/password': {
    says: 'Your other devices are logged out.',
    resumed: 'you were logged out, as happens when it works. Log in with the new password.',
    arrange: async (world) => {
      const player = await world.player();
      const { email } = player;
      return {
        ...visit(
          player,
          '/settings',
          ['Current password', PASSWORD],
          ['New password', NEW_PASSWORD],
          'Change the password',
        ),
        check: async (page, fault) => {
          await expectPasswordChangedOnce(world, email);
          expect(await loggedInAs(page, world)).toBe(fault === 'reload' ? undefined : email);
        },
      };
    },
  },
  'POST /api/auth/password-reset': {
    says: 'a link is on its way',
    harmless: true,
    resumed: LOOK_IN_INBOX,
    arrange: async (world) => {
      const { email } = await world.player();
      return {
        ...visit(undefined, '/forgot-password', ['Email', email], 'Send the link'),
        check: async () =>
          expectOneLiveLink(await world.mailedLinks(email, 'reset-password'), (token) =>
            world.call('POST /api/auth/password-reset/confirm', { token, password: NEW_PASSWORD }),
          ),
      };
    },
  },
  'POST /api/auth/password-reset/confirm': {
    says: 'Your password is changed.',
    resumed: 'Log in with the new password. If it is refused, the old one stands',
    arrange: async (world) => {
      const { email } = await world.player();
      const followLink: Step = async (page) => {
        await page.getByText('a link is on its way').waitFor();
        await open(page, await world.mailedLink(email, 'reset-password'));
      };
      return {
        ...visit(
          undefined,
          '/forgot-password',
          ['Email', email],
          'Send the link',
          followLink,
          ['New password', NEW_PASSWORD],
          'Save',
        ),
        check: () => expectPasswordChangedOnce(world, email),
      };
    },
  },
  'POST /api/auth/email/confirm': {
    says: 'Your address is confirmed.',
    resumed: 'Confirming the email: done.',
    arrange: async (world) => {
      const player = await world.player();
      return {
        ...visit(player, await world.mailedLink(player.email, 'confirm-email'), 'Confirm'),
        check: async () => {
          expect(await countEntries(world, player, 'emailConfirmation')).toBe(1);
        },
      };
    },
  },
  'POST /api/auth/email/resend': {
    says: 'Sent.',
    harmless: true,
    resumed: LOOK_IN_INBOX,
    arrange: async (world) => {
      const player = await world.player();
      return {
        ...visit(player, '/settings', 'Send the link again'),
        check: async () => {
          const links = await world.mailedLinks(player.email, 'confirm-email');
          expect(links.length).toBeGreaterThan(1);
          await expectOneLiveLink(links, (token) =>
            world.call('POST /api/auth/email/confirm', { token }),
          );
        },
      };
    },
  },
  'POST /api/auth/totp': {
    says: /^Scan/,
    harmless: true,
    resumed: 'it is not on yet. Begin again.',
    arrange: async (world) => {
      const player = await world.player();
      return {
        ...visit(player, '/settings', 'Set up', YOUR_PASSWORD, 'Continue'),
        check: async (page, fault) => {
          expect((await meOf(world, player)).secondFactor).toBe(false);
          if (fault === 'reload') return;
          // The secret on the screen is the one that the server kept.
          const code = totp(await shownSecret(page), await world.now());
          await world.call('POST /api/auth/totp/confirm', { code }, player);
        },
      };
    },
  },
  'POST /api/auth/totp/confirm': {
    found: 'Your second factor is on, but its recovery codes were lost on the way.',
    resumed: 'If you are asked for a code, it is on',
    arrange: async (world) => {
      const player = await world.player();
      let secret = '';
      const typeCode: Step = async (page) => {
        secret = await shownSecret(page);
        await page
          .getByLabel('Authenticator code')
          .last()
          .fill(totp(secret, await world.now()));
      };
      return {
        ...visit(player, '/settings', 'Set up', YOUR_PASSWORD, 'Continue', typeCode, 'Turn on'),
        check: async () => {
          expect(await tryLogin(world, player.email)).toBe('TOTP_REQUIRED');
          const nextCode = totp(secret, (await world.now()) + 30_000);
          const again = await world.logIn(player.email, PASSWORD, nextCode);
          expect(await countEntries(world, again, 'secondFactorChange')).toBe(1);
        },
      };
    },
  },
  'POST /api/auth/totp/recovery-codes': {
    says: 'Your old recovery codes no longer work.',
    found: 'Your old recovery codes no longer work, and the new ones were lost on the way.',
    resumed: 'Your old recovery codes no longer work, and the new ones were lost on the way.',
    arrange: async (world) => {
      const player = await enrolledPlayer(world);
      const [spent, typed = '', spare] = player.recoveryCodes;
      await world.logIn(player.email, PASSWORD, spent);
      const seeCount: Step = (page) => page.getByText('9 recovery codes left').waitFor();
      return {
        ...visit(
          player,
          '/settings',
          seeCount,
          'New recovery codes',
          YOUR_PASSWORD,
          ['Authenticator code', typed],
          'Replace the codes',
        ),
        check: async (page, fault) => {
          expect(await tryLogin(world, player.email, PASSWORD, spare)).toBe('TOTP_REQUIRED');
          if (fault !== 'doubleClick') return;
          const shown = await page.locator('.recovery-codes code').first().innerText();
          expect(await tryLogin(world, player.email, PASSWORD, shown)).toBe('accepted');
        },
      };
    },
  },
  'POST /api/auth/totp/remove': {
    says: 'Your second factor was removed.',
    resumed: 'Removing your second factor: done.',
    arrange: async (world) => {
      const player = await enrolledPlayer(world);
      const code: Step = ['Authenticator code', player.recoveryCodes[0] ?? ''];
      return {
        ...visit(player, '/settings', 'Remove the second factor', YOUR_PASSWORD, code, 'Remove it'),
        check: async () => {
          expect(await tryLogin(world, player.email)).toBe('accepted');
          // One turned it on.
          expect(await countEntries(world, player, 'secondFactorChange')).toBe(2);
        },
      };
    },
  },
  'POST /api/me/erase': {
    says: 'Your account is erased.',
    found: 'your password no longer works: your account is erased',
    resumed: 'To be sure, try to log in: an erased account is refused.',
    arrange: async (world) => {
      const player = await world.player();
      return {
        ...visit(player, '/settings', 'Erase my account', YOUR_PASSWORD, 'Erase for good'),
        check: async (page) => {
          expect(await tryLogin(world, player.email)).toBe('INVALID_CREDENTIALS');
          expect(await loggedInAs(page, world)).toBeUndefined();
        },
      };
    },
  },
} satisfies Walks;
