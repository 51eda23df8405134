import { useEffect, useState } from 'react';
import { useReducedMotion } from '@/ui/preferences';
import type { Status } from './queries';

const TICK_MS = 250;
const CALM_TICK_MS = 1000;

/** How long the party still had to rest when the server described the hunt. */
export const restMs = ({ restsUntil, at }: NonNullable<Status['hunt']>) =>
  restsUntil ? Math.max(Date.parse(restsUntil) - Date.parse(at), 0) : 0;

/** How long the hunt has gone on since the server described it. It stops when the hunt stops earning. */
export function useElapsed({ hunt, receivedAt }: Status) {
  const tickMs = useReducedMotion() ? CALM_TICK_MS : TICK_MS;
  const [now, setNow] = useState(Date.now);
  const isHunting = Boolean(hunt);
  useEffect(() => {
    if (!isHunting) return;
    const timer = setInterval(() => setNow(Date.now()), tickMs);
    return () => clearInterval(timer);
  }, [isHunting, tickMs]);
  if (!hunt) return { elapsedMs: 0, isFull: false };
  const leftMs = Date.parse(hunt.earnsUntil) - Date.parse(hunt.at);
  const sinceMs = Math.max(now - receivedAt, 0);
  return { elapsedMs: Math.max(Math.min(sinceMs, leftMs), 0), isFull: sinceMs >= leftMs };
}
