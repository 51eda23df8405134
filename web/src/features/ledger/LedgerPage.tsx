import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { usePaged } from '@/api/queries';
import { ProofLink } from '@/features/fairness/RollCheck';
import { SaveReceipt } from '@/features/receipts/SaveReceipt';
import { dateTime, number } from '@/i18n/format';
import { Empty, Page, Paged } from '@/ui';
import { EntryMovements } from './EntryMovements';
import { entryName } from './entryName';

export default function LedgerPage() {
  const { t } = useTranslation('ledger');
  const list = usePaged(
    ['ledger'],
    (cursor) => api.GET('/api/ledger', { params: { query: { cursor } } }),
    (page) => page.entries,
  );
  return (
    <Page title={t('title')} lead={t('lead')}>
      <div className="panel">
        <Paged list={list} empty={<Empty art="book">{t('empty')}</Empty>}>
          {(entries) => (
            <ol className="list">
              {entries.map(({ id, kind, campAct, xp, sequence, createdAt, movements, rollId }) => (
                <li key={id}>
                  <div className="grow">
                    <b>{entryName(kind, campAct)}</b>
                    <p className="muted small">
                      #{number(sequence)} · {dateTime(createdAt)}{' '}
                      {rollId && <ProofLink rollId={rollId} />}
                    </p>
                  </div>
                  <EntryMovements movements={movements} xp={xp} />
                  <SaveReceipt entryId={id} isRoll={Boolean(rollId)} />
                </li>
              ))}
            </ol>
          )}
        </Paged>
      </div>
    </Page>
  );
}
