import { Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useUses } from '@/api/mechanics';
import type { Schemas } from '@/api/types';
import { currencyLabel } from '@/features/admin/labels';
import { downloadCsv } from '@/features/admin/table/download';
import { isCredits } from '@/features/items/terms';
import { entryName } from '@/features/ledger/entryName';
import { money, number } from '@/i18n/format';
import { Button, Empty, Panel } from '@/ui';
import { netOf, sideBySide, type Amounts, type Flow } from './flows';
import { useSpan } from './useSpan';

const SIDES = [
  { side: 'sources', sum: 'minted' },
  { side: 'sinks', sum: 'burnt' },
] as const;

interface Currency {
  ever: Flow;
  /** None if nothing was created or removed in the span. */
  recent?: Flow;
}

/** Its three columns fit a phone, so its rows do not become cards as the console's lists do. */
function Statement({ ever, recent, span }: Currency & { span: number }) {
  const { t } = useTranslation(['admin-dashboard', 'admin']);
  const currency = currencyLabel(ever.id);
  const format = isCredits(ever.id) ? money : number;
  const line = (name: string, amounts: Amounts, key?: string) => (
    <tr key={key}>
      <th scope="row">{name}</th>
      <td>{format(amounts.recent)}</td>
      <td>{format(amounts.ever)}</td>
    </tr>
  );
  return (
    <Panel title={currency}>
      <table className="dashboard-statement" aria-label={t('flow.ofCurrency', { currency })}>
        <thead>
          <tr>
            <th scope="col">{t('admin:what')}</th>
            <th scope="col">{t('flow.lastDays', { days: span })}</th>
            <th scope="col">{t('flow.ever')}</th>
          </tr>
        </thead>
        {SIDES.map(({ side, sum }) => (
          <tbody key={side}>
            {line(t(`flow.${side}`), { recent: recent?.[sum] ?? 0, ever: ever[sum] })}
            {sideBySide(side, ever, recent).map((each) =>
              line(entryName(each.kind), each, each.kind),
            )}
          </tbody>
        ))}
        <tbody>{line(t('flow.net'), { recent: netOf(recent), ever: netOf(ever) })}</tbody>
      </table>
    </Panel>
  );
}

export function CurrencyFlows({
  dashboard,
  span,
}: {
  dashboard: Schemas['Dashboard'];
  /** The days that `recentCurrencies` covers. */
  span: number;
}) {
  const { t } = useTranslation(['admin-dashboard', 'admin']);
  const { picker } = useSpan();
  const hasSlot = useUses()('slot');
  const currencies = dashboard.currencies.map((ever) => ({
    ever,
    recent: dashboard.recentCurrencies.find(({ id }) => id === ever.id),
  }));
  // The server names spins even in a game that has no slot.
  const withheld = dashboard.withheldKinds
    .filter((kind) => kind !== 'spin' || hasSlot)
    .map((kind) => entryName(kind))
    .join(', ');
  const linesOf = ({ ever, recent }: Currency) => {
    const unit = isCredits(ever.id) ? 100 : 1;
    return SIDES.flatMap(({ side }) =>
      sideBySide(side, ever, recent).map((each) => [
        currencyLabel(ever.id),
        t(`flow.${side}`),
        entryName(each.kind),
        each.recent / unit,
        each.ever / unit,
      ]),
    );
  };
  const exportAll = () =>
    downloadCsv(t('part.currencies'), [
      [
        t('admin:currency'),
        t('flow.side'),
        t('admin:what'),
        t('flow.lastDays', { days: span }),
        t('flow.ever'),
      ],
      ...currencies.flatMap(linesOf),
    ]);
  if (currencies.length === 0) return <Empty>{t('flow.noCurrency')}</Empty>;
  return (
    <>
      <div className="admin-lead">
        <p className="muted">{t('flow.lead')}</p>
        {picker}
        <Button variant="ghost" size="small" icon={Download} onClick={exportAll}>
          {t('admin:table.export')}
        </Button>
      </div>
      {withheld && <p className="muted small">{t('flow.withheld', { kinds: withheld })}</p>}
      <div className="dashboard-statements">
        {currencies.map((currency) => (
          <Statement key={currency.ever.id} {...currency} span={span} />
        ))}
      </div>
    </>
  );
}
