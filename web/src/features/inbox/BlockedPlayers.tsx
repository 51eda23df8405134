import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { api, unwrap } from '@/api/client';
import { usePaged } from '@/api/queries';
import { useIntent, write } from '@/intent';
import { Button, Paged, Panel } from '@/ui';
import { useNameOf } from './messages';

function Row({ id }: { id: string }) {
  const { t } = useTranslation('inbox');
  const conversation = useQuery({
    queryKey: ['inbox', 'latest-with', id],
    queryFn: () => unwrap(api.GET('/api/messages', { params: { query: { with: id } } })),
  });
  const name = useNameOf(id, conversation.data?.messages ?? []);
  const unblock = useIntent(() =>
    write.DELETE('/api/messages/blocks/{id}', { params: { path: { id } } }),
  );
  return (
    <li>
      <div className="grow clip">
        <Link to={`/inbox/messages/${id}`}>{name}</Link>
      </div>
      <Button
        size="small"
        aria-label={t('blocked.unblock', { name })}
        busy={unblock.isPending}
        onClick={() => unblock.start()}
      >
        {t('unblock')}
      </Button>
    </li>
  );
}

export function BlockedPlayers() {
  const { t } = useTranslation('inbox');
  const list = usePaged(
    ['inbox', 'blocks'],
    (cursor) => api.GET('/api/messages/blocks', { params: { query: { cursor } } }),
    (page) => page.playerIds,
  );
  return (
    <Panel title={t('blocked.title')}>
      <Paged list={list} empty={<p className="muted">{t('blocked.none')}</p>}>
        {(ids) => (
          <ul className="list">
            {ids.map((id) => (
              <Row key={id} id={id} />
            ))}
          </ul>
        )}
      </Paged>
    </Panel>
  );
}
