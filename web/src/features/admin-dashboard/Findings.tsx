import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { column, dateColumn, Table } from '@/features/admin/table';
import { dateTime } from '@/i18n/format';
import { Notice, Panel } from '@/ui';
import { recentFinding, type Finding, type Log } from './log';

/** The server words a finding in English only. */
function Problem({ problem }: Finding) {
  return (
    <span className="admin-long admin-lines" lang="en">
      {problem}
    </span>
  );
}

export function FindingsAlarm({ log, listedAt }: { log: Log; listedAt?: string }) {
  const { t } = useTranslation('admin-dashboard');
  const finding = recentFinding(log);
  if (!finding) return null;
  return (
    <Notice tone="bad">
      <p>
        <b>{t('audit.alarm', { when: dateTime(finding.at) })}</b> <Problem {...finding} />
      </p>
      {listedAt && <Link to={listedAt}>{t('audit.see')}</Link>}
    </Notice>
  );
}

export function Findings({ log }: { log: Log }) {
  const { t } = useTranslation(['admin-dashboard', 'admin']);
  return (
    <Panel title={t('audit.title')}>
      <p className="muted">{t('audit.lead')}</p>
      <Table<Finding>
        name={t('audit.title')}
        empty={t(log.auditedAt ? 'audit.none' : 'audit.notRun')}
        rows={log.findings}
        columns={[
          dateColumn(t('admin:when'), ({ at }) => at),
          column(
            t('audit.problem'),
            ({ problem }) => problem,
            (finding) => <Problem {...finding} />,
          ),
        ]}
      />
    </Panel>
  );
}
