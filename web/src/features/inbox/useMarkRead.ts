import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Schemas } from '@/api/types';
import { IN_PLACE, useIntent, write } from '@/intent';

/** Marks a conversation as read once it is shown. What was new stays so until the reader leaves. */
export function useMarkRead(newestFirst: Schemas['Message'][]) {
  const [markedIds, setMarkedIds] = useState<string[]>([]);
  const unreadIds = newestFirst.filter(({ read }) => !read).map(({ id }) => id);
  const mark = useIntent(
    (id: string) => write.POST('/api/messages/{id}/read', { params: { path: { id } } }),
    {
      done: IN_PLACE,
      onSuccess: () => setMarkedIds((earlier) => [...new Set([...earlier, ...unreadIds])]),
      inlineError: true,
    },
  );
  // One try for each message, so that a refusal does not loop.
  const triedId = useRef<string>(undefined);
  const markUpTo = useEffectEvent((id: string) => {
    triedId.current = id;
    mark.start(id);
  });
  const [newestId] = unreadIds;
  useEffect(() => {
    if (newestId && newestId !== triedId.current && !mark.isPending) markUpTo(newestId);
  }, [newestId, mark.isPending]);
  return { markedIds, error: mark.error };
}
