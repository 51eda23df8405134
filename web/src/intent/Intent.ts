import { create } from 'zustand';
import { ApiError, hasCode, isUnanswered } from '@/api/problem';
import { currentSession } from '@/api/session';
import { call } from '@/api/transport';
import type { Schemas } from '@/api/types';
import { INQUIRIES, LEAVES_REFUSAL, type Finding } from './inquiries';
import { takesKey, type KeylessKind } from './kinds';
import { erase, save, type Stored } from './storage';

const RESEND_AFTER_MS = 300;
const LONGEST_RETRY_AFTER_MS = 5000;
const FIRST_CHECK_AFTER_MS = 2000;
const LAST_CHECK_AFTER_MS = 15_000;

export type Outcome<Data> =
  | { status: 'answered'; reply: Data }
  /** The server acted, and only its ledger says how. */
  | { status: 'recorded' }
  /** A write without a key has no reply to show, and this is what is known of it. */
  | { status: 'found'; finding: Finding }
  /** Nothing happened, and nothing can. */
  | { status: 'failed'; error: unknown };

type Fate = Schemas['Intent'];

export const fateOf = (key: string) => call<Fate>({ method: 'GET', path: `/api/intents/${key}` });
const withdraw = (key: string) =>
  call<Fate>({ method: 'POST', path: `/api/intents/${key}/withdraw` });

/** The intents whose outcome has not been shown. The list is replaced whenever one of them changes. */
export const useOpenIntents = create<Intent[]>(() => []);
const update = (change = (open: Intent[]) => [...open]) => useOpenIntents.setState(change, true);

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** One wish of the user's, from its key to the showing of its outcome. */
export class Intent<Data = unknown> {
  /** `doubtful`: the server is being asked what became of it. `unanswered`: that has failed too. */
  phase: 'sending' | 'doubtful' | 'unanswered' | 'known' = 'sending';
  known?: Outcome<Data>;
  /** Whether a screen will show the outcome. If none does, a notice will. */
  watched: boolean;
  readonly outcome: Promise<Outcome<Data>>;
  readonly ended: Promise<void>;
  private end?: () => void;
  private wake?: () => void;
  private afterCheck: (() => void)[] = [];

  /** One that is `recovered` from storage was sent by an earlier page, and is never sent anew. */
  constructor(
    readonly stored: Stored<Data>,
    origin: 'pressed' | 'recovered',
  ) {
    this.watched = origin === 'pressed';
    this.ended = new Promise((resolve) => (this.end = resolve));
    if (origin === 'pressed') save(stored);
    const life = origin === 'pressed' ? this.send() : this.settle(stored.resume !== undefined);
    this.outcome = life.then((outcome) => {
      this.known = outcome;
      // Its traces fade as the player goes on, so a later page must not judge it again.
      if (!takesKey(stored.write.kind)) erase(stored.key);
      this.enter('known');
      return outcome;
    });
    update((open) => [...open, this]);
  }

  get isOpen() {
    return useOpenIntents.getState().includes(this);
  }

  watch(watched: boolean) {
    this.watched = watched;
    update();
  }

  noteProgress(progress: number) {
    if (!this.stored.resume || !this.isOpen) return;
    this.stored.resume.progress = progress;
    save(this.stored);
  }

  /** Asks the server at once. Resolves when the outcome is known, or the question has failed. */
  checkNow() {
    this.wake?.();
    return Promise.race([
      this.outcome,
      new Promise<void>((resolve) => this.afterCheck.push(resolve)),
    ]);
  }

  /** Its outcome has been shown, so its key is never used again. */
  close() {
    if (!this.known) return;
    erase(this.stored.key);
    this.end?.();
    update((open) => open.filter((other) => other !== this));
  }

  private enter(phase: typeof this.phase) {
    this.phase = phase;
    update();
  }

  private async request(): Promise<Outcome<Data>> {
    const { key, write } = this.stored;
    return {
      status: 'answered',
      reply: await call<Data>(write, takesKey(write.kind) ? key : undefined),
    };
  }

  /** A key means nothing under another player's token. */
  private get isPlayerHere() {
    return currentSession()?.playerId === this.stored.playerId;
  }

  private async send(): Promise<Outcome<Data>> {
    try {
      return await this.request();
    } catch (error) {
      if (!isUnanswered(error)) return { status: 'failed', error };
      const askedMs = ((error as ApiError).retryAfterSeconds ?? 0) * 1000;
      await sleep(Math.max(RESEND_AFTER_MS, Math.min(askedMs, LONGEST_RETRY_AFTER_MS)));
    }
    // A write without a key is safe to repeat too: it does no harm, or uses up what it needs to act.
    // Even a refusal of the second try is not final, since the first may still be on its way.
    if (!this.isPlayerHere) return this.settle(true);
    return this.request().catch((error: unknown) => {
      const saysWhy = !hasCode(error, 'NETWORK') && !hasCode(error, 'OUTCOME_UNKNOWN');
      return this.settle(true, saysWhy ? error : undefined);
    });
  }

  private async check(wantsReply: boolean, refusal: unknown): Promise<Outcome<Data>> {
    const { key } = this.stored;
    let { status } = await fateOf(key);
    if (status === 'unseen') ({ status } = await withdraw(key));
    if (status !== 'done')
      return { status: 'failed', error: refusal ?? new ApiError(409, 'INTENT_WITHDRAWN', '') };
    if (!wantsReply) return { status: 'recorded' };
    return this.request().catch((error: unknown) => {
      if (isUnanswered(error)) throw error;
      return { status: 'recorded' };
    });
  }

  private async inquire(kind: KeylessKind, refusal: unknown): Promise<Outcome<Data>> {
    const { write, sessionId } = this.stored;
    const look = () => INQUIRIES[kind]({ ...write.clues, sessionId, refusal });
    let found = await look();
    if (found === 'noTrace' && !refusal) {
      // It cannot be withdrawn, and the server may be at it still.
      await sleep(FIRST_CHECK_AFTER_MS);
      found = await look();
    }
    if (typeof found === 'object')
      return this.watched
        ? { status: 'answered', reply: found.reply as Data }
        : { status: 'found', finding: 'done' };
    return refusal && LEAVES_REFUSAL.includes(found)
      ? { status: 'failed', error: refusal }
      : { status: 'found', finding: found };
  }

  /** Asks what became of the write until the server says. It never makes the write happen. */
  private async settle(wantsReply: boolean, refusal?: unknown): Promise<Outcome<Data>> {
    this.enter('doubtful');
    for (let waitMs = FIRST_CHECK_AFTER_MS; ; waitMs = Math.min(waitMs * 2, LAST_CHECK_AFTER_MS)) {
      const { kind } = this.stored.write;
      const asking = takesKey(kind)
        ? this.isPlayerHere && this.check(wantsReply, refusal)
        : this.inquire(kind, refusal);
      const outcome = asking && (await asking.catch(() => undefined));
      if (outcome) return outcome;
      this.enter('unanswered');
      for (const resolve of this.afterCheck.splice(0)) resolve();
      await Promise.race([sleep(waitMs), new Promise<void>((resolve) => (this.wake = resolve))]);
    }
  }
}
