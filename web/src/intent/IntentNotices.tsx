import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { refreshScreen } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import { entryName } from '@/features/ledger/entryName';
import { EntryMovements } from '@/features/ledger/EntryMovements';
import { concerns } from './begin';
import type { Finding } from './inquiries';
import { fateOf, useOpenIntents, type Intent } from './Intent';
import { nameOf } from './nameOf';

const OUTCOME_SHOWN_MS = 20_000;
/** Long enough to log in, which is what most advice begins with. */
const ADVICE_SHOWN_MS = 60_000;
const GOOD_NEWS: readonly Finding[] = ['done', 'passwordChanged', 'erased'];

function Entry({ intentKey }: { intentKey: string }) {
  const entry = useQuery({
    queryKey: ['intent', intentKey],
    queryFn: () => fateOf(intentKey),
    staleTime: 'static',
  }).data?.entry;
  if (!entry) return null;
  return (
    <>
      <p>{entryName(entry.kind, entry.campAct)}</p>
      <EntryMovements movements={entry.movements} xp={entry.xp} />
    </>
  );
}

function Unanswered({ intent }: { intent: Intent }) {
  const { t } = useTranslation('intent');
  useEffect(() => {
    const id = toast.warning(t('unanswered', { action: nameOf(intent.stored.write.kind) }), {
      duration: Infinity,
      dismissible: false,
      action: {
        label: t('checkNow'),
        onClick: (event) => {
          // The notice stays until there is an answer.
          event.preventDefault();
          void intent.checkNow();
        },
      },
    });
    return () => void toast.dismiss(id);
  }, [intent, t]);
  return null;
}

/** It is not green: an act that the server recorded may be a lost bet, or only a request. */
function LateOutcome({ intent }: { intent: Intent }) {
  const { t } = useTranslation('intent');
  useEffect(() => {
    const { key, write } = intent.stored;
    const finding = intent.known?.status === 'found' ? intent.known.finding : undefined;
    const hasActed = finding ? GOOD_NEWS.includes(finding) : intent.known?.status !== 'failed';
    const text = finding ? (`finding.${finding}` as const) : hasActed ? 'recorded' : 'notMade';
    let isShowing = true;
    const close = () => {
      // Otherwise a screen has taken it up, and will close it.
      if (isShowing) intent.close();
    };
    const id = toast[hasActed ? 'info' : 'warning'](t(text, { action: nameOf(write.kind) }), {
      description: text === 'recorded' && <Entry intentKey={key} />,
      duration: finding && !hasActed ? ADVICE_SHOWN_MS : OUTCOME_SHOWN_MS,
      onDismiss: close,
      action: { label: t('dismiss'), onClick: close },
      onAutoClose: close,
    });
    void refreshScreen();
    return () => {
      isShowing = false;
      toast.dismiss(id);
    };
  }, [intent, t]);
  return null;
}

/** Tells of each intent that has no answer, and of each outcome that no screen is left to show. */
export function IntentNotices() {
  const playerId = usePlayerId();
  return useOpenIntents()
    .filter(({ stored }) => concerns(stored, playerId))
    .map((intent) => {
      const { key } = intent.stored;
      if (intent.phase === 'unanswered') return <Unanswered key={key} intent={intent} />;
      return intent.known && !intent.watched && <LateOutcome key={key} intent={intent} />;
    });
}
