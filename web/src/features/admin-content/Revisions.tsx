import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import type { Schemas } from '@/api/types';
import { IN_ROW } from '@/features/admin/DialogButton';
import { Lines } from '@/features/admin/Lines';
import { Publish } from '@/features/admin/publish/Publish';
import { wordChanges } from '@/features/admin/publish/wordChanges';
import {
  column,
  dateColumn,
  namedColumn,
  PagedTable,
  playerColumn,
  proseColumn,
} from '@/features/admin/table';
import { write } from '@/intent';

const changesOf = ({ changeDetails, changes }: Schemas['Revision']) =>
  wordChanges(changeDetails, changes);

export function Revisions() {
  const { t } = useTranslation(['admin-content', 'admin']);
  return (
    <div className="panel">
      <p className="muted">{t('history.lead')}</p>
      <PagedTable<Schemas['Revisions'], Schemas['Revision']>
        name={t('admin:view.history')}
        queryKey={['revisions']}
        load={(query) => api.GET('/api/admin/content/revisions', { params: { query } })}
        rowsOf={(page) => page.revisions}
        columns={[
          column(
            t('history.revision'),
            ({ revision }) => revision,
            ({ revision }) => `${t('history.revision')} ${revision}`,
          ),
          dateColumn(t('admin:when'), (each) => each.publishedAt),
          namedColumn(t('admin:by'), ({ staffId, staffName }) =>
            staffId ? { id: staffId, name: staffName } : undefined,
          ),
          playerColumn(t('history.approvedBy'), (each) => each.approvedBy),
          proseColumn(t('admin:form.reason'), (each) => each.reason),
          column(
            t('admin:changes'),
            (each) => changesOf(each).join(' | '),
            (each) => <Lines lines={changesOf(each)} total={each.changeCount} />,
          ),
        ]}
        actions={{
          id: ({ revision }) => revision,
          buttons: ({ revision }, [newest]) => (
            <Publish
              label={t('history.rollBack')}
              title={t('history.rollBackTo', { revision })}
              look={IN_ROW}
              baseRevision={newest?.revision}
              send={(query) =>
                write.POST('/api/admin/content/rollback', { params: { query }, body: { revision } })
              }
            >
              {t('history.note')}
            </Publish>
          ),
        }}
      />
    </div>
  );
}
