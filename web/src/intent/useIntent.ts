import { t } from 'i18next';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { toast } from 'sonner';
import { explain } from '@/api/explain';
import { refreshScreen } from '@/api/queries';
import { announce, type News } from '@/ui/announce';
import { begin, checkDoubtful, ownIntents } from './begin';
import { notePress } from './doubleClick';
import { useOpenIntents, type Intent, type Outcome } from './Intent';
import type { Kind } from './kinds';
import { nameOf } from './nameOf';
import type { Write } from './write';

/** Two presses closer than this are one, however fast the server is. */
const DOUBLE_PRESS_MS = 400;

/** A `done` for a screen that shows the reply itself, in a dialog or a live region. */
export const IN_PLACE = () => null;

export interface IntentOptions<Data, Input> {
  /** What to announce. Without it: that the action is done. */
  done?: (reply: Data, input: Input) => News | null | Promise<News>;
  onSuccess?: (reply: Data, input: Input) => void;
  onFailure?: (error: unknown, input: Input) => void;
  /** The screen shows a refusal in its form, instead of a toast. */
  inlineError?: boolean;
  /** The screen reveals the reply after an animation, then calls `shown` and `refreshScreen`. */
  suspense?: boolean;
  /** The screen takes up an intent of this kind that was cut short. */
  resumes?: Kind;
  onResume?: (outcome: Promise<Outcome<Data>>, progress?: number) => void;
  /** The screen paces its own writes, as auto-spin does. */
  paced?: boolean;
}

type State<Data, Input> =
  | { isSuccess: false; input?: Input; data?: undefined; error?: unknown }
  | { isSuccess: true; input: Input; data: Data; error?: undefined };

/** The one way to write. Each press is an intent, and no press is taken until its outcome is known. */
export function useIntent<Data, Input = void>(
  describe: (input: Input) => Write<Data> | Promise<Write<Data>>,
  options: IntentOptions<Data, Input> = {},
) {
  const [state, setState] = useState<State<Data, Input>>({ isSuccess: false });
  const [isPending, setPending] = useState(false);
  // State is a render behind, and two presses can come within one.
  const live = useRef<{ busy: boolean; mounted: boolean; intent?: Intent<Data> }>({
    busy: false,
    mounted: false,
  }).current;

  function fail(error: unknown, input?: Input): Outcome<Data> {
    setState({ isSuccess: false, input, error });
    if (!options.inlineError || !live.mounted) toast.error(explain(error));
    void refreshScreen();
    return { status: 'failed', error };
  }

  async function tell(intent: Intent<Data>, reply: Data, input: Input) {
    const action = nameOf(intent.stored.write.kind);
    let news: News | null = t('intent:done', { action });
    try {
      const own = await options.done?.(reply, input);
      if (own || (own === null && live.mounted)) news = own;
    } catch {
      news = { caution: t('intent:recorded', { action }) };
    }
    if (news) announce(news);
  }

  async function follow(intent: Intent<Data>, input: Input) {
    live.intent = intent;
    setState({ isSuccess: false, input });
    const outcome = await intent.outcome;
    if (outcome.status === 'failed') {
      options.onFailure?.(outcome.error, input);
      intent.close();
      return fail(outcome.error, input);
    }
    if (outcome.status === 'recorded' || outcome.status === 'found') {
      setState({ isSuccess: false });
      intent.watch(false);
      return outcome;
    }
    options.onSuccess?.(outcome.reply, input);
    if (!options.suspense) {
      await tell(intent, outcome.reply, input);
      intent.close();
      await refreshScreen();
    }
    setState({ isSuccess: true, input, data: outcome.reply });
    return outcome;
  }

  async function whileBusy(work: () => Promise<Outcome<Data>>) {
    live.busy = true;
    setPending(true);
    const pause = options.paced || new Promise((resolve) => setTimeout(resolve, DOUBLE_PRESS_MS));
    try {
      return await work();
    } finally {
      await pause;
      live.busy = false;
      setPending(false);
    }
  }

  /** For an input that takes time to prepare, or a caller that needs the outcome. */
  async function run(prepare: () => Input | Promise<Input>) {
    if (live.busy) return undefined;
    notePress();
    return whileBusy(async () => {
      setState({ isSuccess: false });
      if (live.intent?.isOpen) live.intent.watch(false);
      let begun: [Intent<Data>, Input];
      try {
        const checked = await checkDoubtful();
        const input = await prepare();
        begun = [begin(await describe(input), checked, options.resumes && { input }), input];
      } catch (error) {
        return fail(error);
      }
      if (options.suspense && !live.mounted) begun[0].watch(false);
      return follow(...begun);
    });
  }

  const takeUp = useEffectEvent(() => {
    if (live.busy || !options.resumes) return;
    const left = ownIntents().find(
      (intent) =>
        !intent.watched &&
        intent.stored.write.kind === options.resumes &&
        intent.known?.status !== 'recorded',
    ) as Intent<Data> | undefined;
    if (!left?.stored.resume) return;
    const { input, progress } = left.stored.resume;
    const outcome = whileBusy(() => follow(left, input as Input));
    left.watch(true);
    options.onResume?.(outcome, progress);
  });

  const { suspense, resumes } = options;
  useEffect(() => {
    live.mounted = true;
    if (suspense && live.intent?.isOpen) live.intent.watch(true);
    takeUp();
    const unsubscribe = resumes && useOpenIntents.subscribe(() => takeUp());
    return () => {
      live.mounted = false;
      unsubscribe?.();
      if (suspense && live.intent?.isOpen) live.intent.watch(false);
    };
  }, [live, suspense, resumes]);

  const shown = () => {
    if (live.mounted) live.intent?.close();
  };
  return {
    ...state,
    isPending,
    start: (input: Input) => void run(() => input),
    run,
    shown,
    /** How far the showing has come, for a screen that resumes. */
    noteProgress: (progress: number) => live.intent?.noteProgress(progress),
    reset: () => {
      shown();
      setState({ isSuccess: false });
    },
  };
}

export type UsedIntent<Data, Input> = ReturnType<typeof useIntent<Data, Input>>;
