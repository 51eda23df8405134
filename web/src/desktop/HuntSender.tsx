import { useEffect, useMemo } from 'react';
import { useUses } from '@/api/mechanics';
import { usePlayerId } from '@/api/session';
import { useHunt, useStages } from '@/features/hunt/queries';
import { useRules } from '@/features/items/queries';
import { usePreferences } from '@/ui/preferences';
import { huntFeed, type HuntView } from './huntFeed';

const LOGGED_OUT: HuntView = { state: 'loggedOut' };
const UNAVAILABLE: HuntView = { state: 'unavailable' };

function Send({ view }: { view: HuntView }) {
  const language = usePreferences((preferences) => preferences.language);
  useEffect(() => {
    const send = () => void huntFeed.send({ view, language });
    const listening = huntFeed.onAsked(send);
    void listening.then(send);
    return () => void listening.then((stop) => stop());
  }, [view, language]);
  return null;
}

function SendHunt() {
  const { data: status, isError } = useHunt();
  const stageName = useStages().data?.stages.find(({ id }) => id === status?.hunt?.stageId)?.name;
  const awayHours = useRules().data?.idle?.maxAwayHours;
  const view = useMemo((): HuntView => {
    if (status) return { state: 'known', status, stageName, awayHours };
    return isError ? UNAVAILABLE : { state: 'loading' };
  }, [status, isError, stageName, awayHours]);
  return <Send view={view} />;
}

/** It draws nothing. While it is mounted, the floating window hears of each change to the hunt. */
export function HuntSender() {
  const playerId = usePlayerId();
  const uses = useUses();
  if (!playerId) return <Send view={LOGGED_OUT} />;
  return uses('idle') ? <SendHunt key={playerId} /> : <Send view={UNAVAILABLE} />;
}
