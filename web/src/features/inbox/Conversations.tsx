import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { dateTime } from '@/i18n/format';
import { Badge, Empty, Paged, Panel } from '@/ui';
import { Art } from '@/ui/art/Art';
import { useMessages, useNameOf } from './messages';
import { StaffMark } from './StaffMark';

type Message = Schemas['Message'];

function Row({
  otherId,
  latest,
  messages,
}: {
  otherId: string;
  latest: Message;
  messages: Message[];
}) {
  const { t } = useTranslation('inbox');
  const unread = messages.filter(({ fromPlayerId, read }) => fromPlayerId === otherId && !read);
  return (
    <li>
      <Art name="helmet" />
      <div className="grow">
        <Link to={`/inbox/messages/${otherId}`}>{useNameOf(otherId, messages)}</Link>{' '}
        {messages.find(({ fromPlayerId }) => fromPlayerId === otherId)?.fromStaff && <StaffMark />}
        <p className={unread.length > 0 ? 'clip' : 'muted clip'}>{latest.text}</p>
      </div>
      {unread.length > 0 && <Badge tone="warn">{t('newMessages', { count: unread.length })}</Badge>}
      <span className="muted small">{dateTime(latest.createdAt)}</span>
    </li>
  );
}

export function Conversations() {
  const { t } = useTranslation('inbox');
  const playerId = usePlayerId();
  const otherOf = ({ fromPlayerId, toPlayerId }: Message) =>
    fromPlayerId === playerId ? toPlayerId : fromPlayerId;
  return (
    <Panel title={t('messages')}>
      <Paged list={useMessages()} empty={<Empty art="scroll">{t('noMessages')}</Empty>}>
        {(messages) => (
          <ul className="list">
            {messages
              .filter(
                (message) =>
                  messages.find((other) => otherOf(other) === otherOf(message)) === message,
              )
              .map((latest) => (
                <Row key={otherOf(latest)} otherId={otherOf(latest)} {...{ latest, messages }} />
              ))}
          </ul>
        )}
      </Paged>
    </Panel>
  );
}
