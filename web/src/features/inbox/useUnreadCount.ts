import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { api, unwrap } from '@/api/client';
import { usePolling } from '@/api/polling';
import { refreshScreen } from '@/api/queries';
import { usePlayerId } from '@/api/session';

/** The bell asks for every turn that nothing else needs. */
const FRESH_MS = 15_000;

export function useUnreadCount() {
  const { data } = useQuery({
    queryKey: ['unread'],
    queryFn: () => unwrap(api.GET('/api/notifications/unread')),
    enabled: usePlayerId() !== undefined,
  });
  usePolling(['unread'], { freshMs: FRESH_MS });
  const unread = data?.unreadCount;
  const seen = useRef(unread);
  useEffect(() => {
    // A notice tells of a change to the wallet, an order or a list, which is now out of date.
    if (unread !== undefined && seen.current !== undefined && unread > seen.current)
      void refreshScreen();
    seen.current = unread;
  }, [unread]);
  return unread ?? 0;
}
