import type { Locator, Page } from '@playwright/test';
import type { Schemas } from '@/api/types';
import type { Kind } from '@/intent/kinds';
import type { Gift, World } from '../support/world';

/** The name of a button, a field's label and what to type there, or anything else to click. */
export type Step =
  string | RegExp | [label: string, typed: string] | ((page: Page) => Locator | Promise<void>);

export type Fault = 'doubleClick' | 'retry' | 'anew' | 'reload';

export interface Visit {
  user?: Schemas['Tokens'];
  path: string;
  /** The last is the press that writes. */
  steps: Step[];
  /** Holds the server's state to what the screen has said. A write without a key must have one. */
  check?: (page: Page, fault: Fault) => Promise<void>;
}

/** How a user comes to one kind of write. */
export interface Walk {
  arrange: (world: World) => Promise<Visit>;
  /** What the screen then says. Without it: that the action is done. */
  says?: string | RegExp;
  /** One visit can be made again and again, with the very same request. */
  repeats?: boolean;
  /** What is said after a reload, by a screen that resumes or of a write without a key. */
  resumed?: string | RegExp;
  /** What is said of a write without a key whose reply is lost, if not the same as with it. */
  found?: string;
  /** It has no key and leaves no trace, so it is simply made again. Unanswered, it says `resumed`. */
  harmless?: boolean;
  /** It has no key, and the server accepts a repeat without acting again. */
  idempotent?: boolean;
}

export type Walks = Partial<Record<Kind, Walk>>;

export const visit = (user: Visit['user'], path: string, ...steps: Step[]): Visit => ({
  user,
  path,
  steps,
});

export const asPlayer =
  (gift: Gift | undefined, path: string, ...steps: Step[]) =>
  async (world: World) =>
    visit(await world.player(gift), path, ...steps);

export const asOwner =
  (path: string, ...steps: Step[]) =>
  async (world: World) =>
    visit(await world.admin(), path, ...steps);

export const within = (selector: string, text: string, name: string | RegExp) => (page: Page) =>
  page.locator(selector).filter({ hasText: text }).getByRole('button', { name }).first();

export const REASON: Step = ['Reason', 'Asked for'];

/** Opens a staff form that asks only for a reason, and sends it. */
export const withReason = (action: string): Step[] => [action, REASON, action];

let issued = 0;
/** A number that no earlier walk on this server has used. */
export const fresh = () => 1000 + ++issued;
