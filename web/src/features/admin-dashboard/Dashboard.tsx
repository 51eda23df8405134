import './dashboard.css';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import { dateTime } from '@/i18n/format';
import { Async, Notice, Segmented } from '@/ui';
import { useAddressOption } from '@/ui/useAddressValue';
import { CurrencyFlows } from './CurrencyFlows';
import { Findings, FindingsAlarm } from './Findings';
import { ItemFlows } from './ItemFlows';
import { LogProgress } from './LogProgress';
import { Overview } from './Overview';
import { useSpan } from './useSpan';

const PARTS = ['overview', 'currencies', 'items', 'log'] as const;

export function Dashboard() {
  const { t } = useTranslation('admin-dashboard');
  const { days } = useSpan();
  const [part, setPart] = useAddressOption('part', PARTS, 'overview');
  const query = useQuery({
    queryKey: ['admin', 'dashboard', days],
    // The last span's figures stay until the next arrive, and keep their own heading meanwhile.
    queryFn: async () => ({
      ...(await unwrap(api.GET('/api/admin/dashboard', { params: { query: { days } } }))),
      span: days,
    }),
    placeholderData: keepPreviousData,
  });
  return (
    <Async query={query}>
      {({ span, ...dashboard }) => (
        <>
          <FindingsAlarm log={dashboard.log} listedAt={part === 'log' ? undefined : '?part=log'} />
          {dashboard.approximate && <Notice tone="warn">{t('approximate')}</Notice>}
          <div className="admin-toolbar">
            <Segmented
              label={t('parts')}
              value={part}
              options={PARTS.map((value) => ({ value, label: t(`part.${value}`) }))}
              onChange={setPart}
            />
            {!dashboard.approximate && dashboard.log.completeTo && (
              <p className="muted small">
                {t('completeTo', { when: dateTime(dashboard.log.completeTo) })}
              </p>
            )}
          </div>
          {part === 'overview' && <Overview dashboard={dashboard} />}
          {part === 'currencies' && <CurrencyFlows dashboard={dashboard} span={span} />}
          {part === 'items' && <ItemFlows />}
          {part === 'log' && (
            <>
              <LogProgress log={dashboard.log} />
              <Findings log={dashboard.log} />
            </>
          )}
        </>
      )}
    </Async>
  );
}
