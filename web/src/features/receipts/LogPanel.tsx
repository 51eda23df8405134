import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { number } from '@/i18n/format';
import { openCheckpoint } from '@/tlog/checkpoint';
import { parseVerifierKey } from '@/tlog/note';
import { CopyButton, Facts, Loading, Notice, Panel } from '@/ui';
import { followLatest } from './followLog';
import { useTrust } from './trust';

/** The pinned key, and how far this browser has followed the log. */
export function LogPanel() {
  const { t } = useTranslation('receipts');
  const { key, checkpoint } = useTrust();
  const look = useQuery({ queryKey: ['log', key], queryFn: () => followLatest().then(() => null) });
  const held = useMemo(() => {
    const publicKey = parseVerifierKey(key ?? '');
    return publicKey && openCheckpoint(checkpoint ?? '', publicKey);
  }, [key, checkpoint]);
  return (
    <Panel title={t('log.title')}>
      <p>{t('log.about')}</p>
      {look.isError && <Notice tone="warn">{t('log.unreachable')}</Notice>}
      {!key && look.isPending && <Loading />}
      {key && (
        <>
          <p className="muted small">
            {t('log.key')}
            <br />
            <code>{key}</code>
          </p>
          <div className="row">
            <CopyButton size="small" text={key}>
              {t('log.copyKey')}
            </CopyButton>
          </div>
        </>
      )}
      {held && (
        <Facts
          rows={[
            [t('log.origin'), <code>{held.origin}</code>],
            [t('log.size'), number(held.size)],
          ]}
        />
      )}
    </Panel>
  );
}
