import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { useMe } from '@/api/queries';
import { LogPanel } from '@/features/receipts/LogPanel';
import { SavedReceipt } from '@/features/receipts/SavedReceipt';
import { Empty, Page, Panel } from '@/ui';
import { ProofForm } from './ProofForm';
import { RollCheck } from './RollCheck';
import { useFairness } from './store';

export default function VerifyPage() {
  const { t } = useTranslation('fairness');
  const [search] = useSearchParams();
  const me = useMe().data;
  const { rolls, next } = useFairness();
  return (
    <Page title={t('title')} lead={t('lead')}>
      <ProofForm
        key={search.toString()}
        initial={{ proof: search.get('roll') ?? '', hash: search.get('hash') ?? '' }}
      />
      <div className="columns">
        <SavedReceipt />
        <LogPanel />
      </div>
      <div className="columns">
        <Panel title={t('howTitle')}>
          <p>{t('how')}</p>
          <p className="muted">{t('limits')}</p>
        </Panel>
        {me && (
          <Panel title={t('recentTitle')}>
            <p className="muted small">
              {t('nextHash')}
              <br />
              <code>{next?.serverSeedHash ?? me.nextServerSeedHash}</code>
            </p>
            {rolls.length === 0 && <Empty art="scroll">{t('noRolls')}</Empty>}
            <ul className="list">
              {rolls.map(({ fairness: { rollId, nonce } }) => (
                <li key={rollId}>
                  <span className="grow">{t('rollNumber', { nonce })}</span>
                  <RollCheck rollId={rollId} />
                </li>
              ))}
            </ul>
          </Panel>
        )}
      </div>
    </Page>
  );
}
