import { useTranslation } from 'react-i18next';
import {
  Area,
  CartesianGrid,
  ComposedChart,
  Line,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import type { Schemas } from '@/api/types';
import { dateTime, day, money, number, time } from '@/i18n/format';
import { AXIS, TOOLTIP } from '@/ui/chart';
import { priceText } from './price/price';

const HOUR_MS = 3_600_000;

export default function PriceChart({
  hours,
  byDay,
  currency,
}: {
  hours: Schemas['Prices'][];
  byDay: boolean;
  currency?: string;
}) {
  const { t } = useTranslation('market');
  const points = hours.map((hour) => ({
    ...hour,
    at: Date.parse(hour.from),
    spread: [hour.lowCents, hour.highCents],
  }));
  const spanMs = (points.at(-1)?.at ?? 0) - (points[0]?.at ?? 0);
  return (
    <ResponsiveContainer>
      <ComposedChart data={points} title={t('prices.title')} margin={{ top: 8, right: 12 }}>
        <CartesianGrid stroke="var(--line)" vertical={false} />
        <XAxis
          {...AXIS}
          dataKey="at"
          type="number"
          scale="time"
          domain={[`dataMin - ${HOUR_MS}`, `dataMax + ${HOUR_MS}`]}
          minTickGap={32}
          tickFormatter={(at: number) => (byDay && spanMs > 24 * HOUR_MS ? day(at) : time(at))}
        />
        <YAxis
          {...AXIS}
          width="auto"
          domain={['auto', 'auto']}
          allowDecimals={false}
          tickFormatter={(price: number) => (currency ? number(price) : money(price))}
        />
        <Tooltip
          {...TOOLTIP}
          labelFormatter={(at) => dateTime(Number(at))}
          formatter={(prices) =>
            [prices]
              .flat()
              .map((each) => priceText(Number(each), currency))
              .join(' – ')
          }
        />
        <Area
          dataKey="spread"
          name={t('prices.spread')}
          stroke="none"
          fill="var(--ember)"
          fillOpacity={0.22}
          isAnimationActive={false}
        />
        <Line
          dataKey="averageCents"
          name={t('prices.average')}
          stroke="var(--gold)"
          strokeWidth={2}
          dot={{ r: 3, fill: 'var(--gold)' }}
          isAnimationActive={false}
        />
      </ComposedChart>
    </ResponsiveContainer>
  );
}
