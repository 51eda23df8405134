import { Download } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayerId } from '@/api/session';
import { Button, Notice } from '@/ui';
import { download } from '@/ui/download';
import { acknowledge, useTrust, type Warning } from './trust';
import { catchUpWithLog } from './upkeep';

function LogWarning({ warning }: { warning: Warning }) {
  const { t } = useTranslation('receipts');
  const [isSaved, setSaved] = useState(false);
  const { kind } = warning;
  const canBeInnocent = kind === 'restored' || kind === 'keyChanged';
  const save = () => {
    const evidence = JSON.stringify({ ...warning, id: undefined }, null, 2);
    download(`forja-evidence-${kind}.json`, [evidence]);
    setSaved(true);
  };
  const end = () => {
    acknowledge(warning);
    catchUpWithLog();
  };
  return (
    <Notice tone={kind === 'restored' ? 'warn' : 'bad'} live>
      <div className="stack">
        <p>
          <b>{t(`warning.${kind}`)}</b> {t(`meaning.${kind}`)}{' '}
          {warning.kind === 'restored' && t('undone', { count: warning.undone })}
          {warning.kind === 'badReceipt' && t(`flaw.${warning.flaw}`)}
          {!canBeInnocent && ` ${t('advice')}`}
        </p>
        {warning.kind === 'keyChanged' && (
          <p>
            {t('newKey')} <code>{warning.newKey}</code>
          </p>
        )}
        <div className="row">
          <Button size="small" icon={Download} onClick={save}>
            {t('saveEvidence')}
          </Button>
          {/* Dismissing discards the only copy of the evidence. */}
          {(canBeInnocent || isSaved) && (
            <Button size="small" onClick={end}>
              {t(canBeInnocent ? `accept.${kind}` : 'dismiss')}
            </Button>
          )}
        </div>
      </div>
    </Notice>
  );
}

/** They stay on every screen, in every tab and across visits, until the player ends them. */
export function LogWarnings() {
  const playerId = usePlayerId();
  return useTrust(({ warnings }) => warnings)
    .filter((warning) => warning.kind !== 'badReceipt' || warning.player === playerId)
    .map((warning) => <LogWarning key={warning.id} warning={warning} />);
}
