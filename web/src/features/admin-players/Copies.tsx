import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { api, unwrap } from '@/api/client';
import { Form, line } from '@/features/admin/form';
import { PlayerLink } from '@/features/admin/PlayerLink';
import { ItemDetails } from '@/features/items/ItemDetails';
import { Async, Facts, Panel } from '@/ui';
import { Entries } from './Entries';

const loadTrace = (id: string, query: { cursor?: string; limit?: number }) =>
  api.GET('/api/admin/copies/{id}', { params: { path: { id }, query } });

export const copyQuery = (id: string) => ({
  queryKey: ['admin', 'copy', id],
  queryFn: () => unwrap(loadTrace(id, { limit: 1 })),
});

export function CopySearch({ id }: { id?: string }) {
  const { t } = useTranslation('admin-players');
  const navigate = useNavigate();
  return (
    <div className="panel">
      <Form
        field={line(t('trace.id'), { hint: t('trace.hint') })}
        initial={id}
        action={t('trace.action')}
        onSubmit={(typed) => void navigate(`/admin/copies/${encodeURIComponent(typed)}`)}
      />
    </div>
  );
}

export function CopyTrace({ id }: { id: string }) {
  const { t } = useTranslation('admin-players');
  const trace = useQuery(copyQuery(id));
  return (
    <>
      <CopySearch id={id} />
      <Async query={trace}>
        {({ item, playerId, whereabouts }) => (
          <>
            <Panel title={item.name}>
              <div className="columns">
                <ItemDetails item={item} />
                <Facts
                  rows={[
                    [t('trace.where'), t(`whereabouts.${whereabouts}`)],
                    [t('trace.holder'), <PlayerLink id={playerId} />],
                  ]}
                />
              </div>
            </Panel>
            <Panel title={t('history')}>
              <Entries
                name={t('history')}
                queryKey={['trail', id]}
                load={(paging) => loadTrace(id, paging)}
                rowsOf={(page) => page.history}
                showsPlayer
              />
            </Panel>
          </>
        )}
      </Async>
    </>
  );
}
