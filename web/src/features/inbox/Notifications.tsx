import { CheckCheck } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { queryClient, usePaged } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { RejectionReason } from '@/features/cashouts/RejectionReason';
import { useTerms } from '@/features/items/terms';
import { locale } from '@/i18n';
import { dateTime } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Badge, Button, ButtonLink, Empty, Paged, Panel } from '@/ui';
import { Art, type ArtName } from '@/ui/art/Art';
import { addressOf, wordsOf } from './notice';
import { StaffMark } from './StaffMark';

type Notification = Schemas['Notification'];

const ARTS: Partial<Record<Notification['kind'], ArtName>> = {
  itemSold: 'gold',
  purchaseDelivered: 'box',
  listingSold: 'gold',
  auctionSold: 'gold',
  auctionWon: 'box',
  granted: 'box',
  banned: 'shield',
  banLifted: 'shield',
};

function Row({ notification }: { notification: Notification }) {
  const { t, i18n } = useTranslation('inbox');
  const wording = i18n.getResourceBundle(i18n.language, 'inbox') as Texts['inbox'];
  const { kind, read, createdAt, fromStaff, cashOutId } = notification;
  const { currencyName } = useTerms();
  const address = addressOf(notification);
  return (
    <li>
      <Art name={ARTS[kind] ?? 'scroll'} />
      <div className="grow">
        <p>
          {wordsOf(notification, wording, locale(), currencyName)} {fromStaff && <StaffMark />}
        </p>
        {kind === 'cashOutRejected' && cashOutId && <RejectionReason cashOutId={cashOutId} />}
        <p className="muted small">
          {dateTime(createdAt)} {!read && <Badge tone="warn">{t('new')}</Badge>}
        </p>
      </div>
      {address && (
        <ButtonLink to={address} size="small">
          {t('open')}
        </ButtonLink>
      )}
    </li>
  );
}

export function Notifications() {
  const { t } = useTranslation('inbox');
  const list = usePaged(
    ['inbox', 'notifications'],
    (cursor) => api.GET('/api/notifications', { params: { query: { cursor } } }),
    (page) => page.notifications,
  );
  const unreadCount = list.first?.unreadCount;
  useEffect(() => {
    // This list can learn of a notice before the bell does.
    if (unreadCount) void queryClient.invalidateQueries({ queryKey: ['unread'] });
  }, [unreadCount]);
  const markRead = useIntent(() => write.POST('/api/notifications/read'));
  return (
    <Panel
      title={t('notifications')}
      actions={
        <Button
          size="small"
          icon={CheckCheck}
          disabled={!list.first?.unreadCount}
          busy={markRead.isPending}
          onClick={() => markRead.start()}
        >
          {t('markRead')}
        </Button>
      }
    >
      <Paged list={list} empty={<Empty art="scroll">{t('noNotifications')}</Empty>}>
        {(notifications) => (
          <ul className="list">
            {notifications.map((notification) => (
              <Row key={notification.id} notification={notification} />
            ))}
          </ul>
        )}
      </Paged>
    </Panel>
  );
}
