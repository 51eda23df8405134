import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { useIsPresent } from '@/api/presence';
import { usePaged } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { useShop } from '@/features/market/useShop';

const CHAT_POLL_MS = 10_000;

export function useMessages(otherId?: string) {
  const isChatting = useIsPresent() && otherId !== undefined;
  return usePaged(
    ['inbox', 'messages', otherId],
    (cursor) =>
      api.GET('/api/messages', { params: { query: { with: otherId, cursor, limit: 50 } } }),
    (page) => page.messages,
    { polls: true, refetchInterval: isChatting && CHAT_POLL_MS },
  );
}

/** Only a message carries its sender's name, so one who has not answered goes by their shop's. */
export function useNameOf(otherId: string, messages: Schemas['Message'][]) {
  const { t } = useTranslation('inbox');
  const shopName = useShop(otherId).data?.name;
  const theirs = messages.find(({ fromPlayerId }) => fromPlayerId === otherId);
  return theirs ? theirs.fromName || t('erased') : (shopName ?? t('unnamed'));
}
