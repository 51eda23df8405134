import { useTranslation } from 'react-i18next';
import { dateTime, number } from '@/i18n/format';
import { Badge, Facts, Panel } from '@/ui';
import type { Log } from './log';

export function LogProgress({ log }: { log: Log }) {
  const { t } = useTranslation('admin-dashboard');
  const progress = (read: number) => (
    <>
      {number(read)}{' '}
      {read < log.size && <Badge>{t('log.behind', { entries: number(log.size - read) })}</Badge>}
    </>
  );
  const when = (at?: string | null) => (at ? dateTime(at) : t('log.notYet'));
  return (
    <Panel title={t('log.title')}>
      <p className="muted">{t('log.lead')}</p>
      <Facts
        tiles
        rows={[
          [t('log.size'), number(log.size)],
          [t('log.counted'), progress(log.counted)],
          [t('log.audited'), progress(log.audited)],
          [t('log.completeTo'), when(log.completeTo)],
          [t('log.auditedAt'), when(log.auditedAt)],
        ]}
      />
    </Panel>
  );
}
