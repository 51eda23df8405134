import { Download } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useUses } from '@/api/mechanics';
import type { Schemas } from '@/api/types';
import { useCan } from '@/features/admin/access';
import { downloadCsv } from '@/features/admin/table/download';
import { number, percent } from '@/i18n/format';
import { Button, Empty, Facts, Loading, Panel, Segmented } from '@/ui';
import { useAddressOption } from '@/ui/useAddressValue';
import { CHARTS, everyDay, formatOf, isMoney, MECHANIC_OF, type Figure } from './figures';
import { useSpan } from './useSpan';

const DailyChart = lazy(() => import('./DailyChart'));

const MOST_COUNTED = 100;
const HEADLINES = [
  'storeSalesCents',
  'feesCents',
  'marketSalesCents',
  'spinStakesCents',
  'refundsCents',
  'registrations',
] as const;

function useFiguresInUse() {
  const uses = useUses();
  return (figures: readonly Figure[]) => figures.filter((figure) => uses(MECHANIC_OF[figure]));
}

function Odds({ title, odds }: { title: string; odds: Schemas['OddsCheck'] }) {
  const { t } = useTranslation('admin-dashboard');
  const share = (wins: number) => `${percent(wins / odds.attempts)} (${number(wins)})`;
  return (
    <Panel title={title} note={t('sinceStart')}>
      {odds.attempts === 0 ? (
        <p className="muted">{t('odds.none')}</p>
      ) : (
        <Facts
          rows={[
            [t('odds.attempts'), number(odds.attempts)],
            [t('odds.actual'), share(odds.won)],
            [t('odds.stated'), share(odds.expected)],
          ]}
        />
      )}
    </Panel>
  );
}

function Waiting({ stuckOrders, openCashOuts }: Schemas['Dashboard']) {
  const { t } = useTranslation('admin-dashboard');
  const can = useCan();
  const uses = useUses();
  const count = (waiting: number, to: string, allowed: boolean) => {
    const shown = `${number(waiting)}${waiting < MOST_COUNTED ? '' : '+'}`;
    return allowed && waiting > 0 ? <Link to={to}>{shown}</Link> : shown;
  };
  const orders = [
    t('stuckOrders'),
    count(stuckOrders, '/admin/orders', can('readOrders')),
  ] as const;
  const cashOuts = [
    t('openCashOuts'),
    count(openCashOuts, '/admin/cash-outs', can('handleCashOuts')),
  ] as const;
  const rows = [...(uses('market') ? [orders] : []), ...(uses('cashOut') ? [cashOuts] : [])];
  if (rows.length === 0) return null;
  return (
    <Panel title={t('waiting')}>
      <Facts tiles rows={rows} />
    </Panel>
  );
}

function Daily({ days, span }: { days: Schemas['Day'][]; span: number }) {
  const { t } = useTranslation(['admin-dashboard', 'admin']);
  const inUse = useFiguresInUse();
  const hasSlot = useUses()('slot');
  const charts = (Object.keys(CHARTS) as (keyof typeof CHARTS)[]).filter(
    (chart) => inUse(CHARTS[chart]).length > 0,
  );
  const all = inUse(Object.values(CHARTS).flat());
  const [chart, setChart] = useAddressOption('chart', charts, charts[0] ?? 'activity');
  const exportDays = () =>
    downloadCsv(t('daily'), [
      [t('date'), ...all.map((figure) => t(`figure.${figure}`))],
      ...days.map(({ date, figures }) => [
        date,
        ...all.map((figure) => (figures[figure] ?? 0) / (isMoney(figure) ? 100 : 1)),
      ]),
    ]);
  const isQuiet = !days.some(({ figures }) => CHARTS[chart].some((figure) => figures[figure]));
  return (
    <>
      <div className="row">
        <Segmented
          label={t('daily')}
          value={chart}
          options={charts.map((value) => ({ value, label: t(`chart.${value}`) }))}
          onChange={setChart}
        />
        <Button className="push" variant="ghost" size="small" icon={Download} onClick={exportDays}>
          {t('admin:table.export')}
        </Button>
      </div>
      <div className="admin-chart">
        {isQuiet ? (
          <Empty>{t('quiet')}</Empty>
        ) : (
          <Suspense fallback={<Loading />}>
            <DailyChart chart={chart} figures={inUse(CHARTS[chart])} days={everyDay(days, span)} />
          </Suspense>
        )}
      </div>
      {chart === 'credits' && hasSlot && <p className="muted small">{t('withoutSlot')}</p>}
    </>
  );
}

export function Overview({ dashboard }: { dashboard: Schemas['Dashboard'] }) {
  const { t } = useTranslation('admin-dashboard');
  const uses = useUses();
  const inUse = useFiguresInUse();
  const { days, picker } = useSpan();
  return (
    <>
      <Panel title={t('totals')} note={t('sinceStart')}>
        <Facts
          tiles
          rows={inUse(HEADLINES).map((figure) => [
            t(`figure.${figure}`),
            formatOf(figure)(dashboard.total[figure] ?? 0),
          ])}
        />
      </Panel>
      <div className="admin-thirds">
        <Waiting {...dashboard} />
        {uses('upgrade') && <Odds title={t('odds.upgrade')} odds={dashboard.upgradeOdds} />}
        {uses('crafting') && <Odds title={t('odds.fusion')} odds={dashboard.fusionOdds} />}
      </div>
      <Panel title={t('daily')} note={t('inSaoPaulo')} actions={picker}>
        <Daily days={dashboard.days} span={days} />
      </Panel>
    </>
  );
}
