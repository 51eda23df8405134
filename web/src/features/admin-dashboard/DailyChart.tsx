import { useTranslation } from 'react-i18next';
import {
  Bar,
  BarChart,
  CartesianGrid,
  Legend,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import type { Schemas } from '@/api/types';
import { day } from '@/i18n/format';
import { AXIS, TOOLTIP } from '@/ui/chart';
import { CHARTS, formatOf, type Figure } from './figures';

const COLOURS = ['var(--gold)', '#7fb4ff', 'var(--bad)', 'var(--good)', '#c9a2ff'];

/** With a time and no zone it is read as local, so the date stays the same. */
const dayOf = (date: unknown) => day(`${String(date)}T12:00`);

export default function DailyChart({
  chart,
  figures,
  days,
}: {
  chart: keyof typeof CHARTS;
  /** Those of the chart's that the game has. */
  figures: Figure[];
  days: Schemas['Day'][];
}) {
  const { t } = useTranslation('admin-dashboard');
  const format = formatOf(CHARTS[chart][0]);
  return (
    <ResponsiveContainer>
      <BarChart data={days} title={t(`chart.${chart}`)} margin={{ top: 8, right: 12 }} barGap={0}>
        <CartesianGrid stroke="var(--line)" vertical={false} />
        <XAxis {...AXIS} dataKey="date" minTickGap={32} tickFormatter={dayOf} />
        <YAxis
          {...AXIS}
          width="auto"
          allowDecimals={false}
          tickFormatter={(at: number) => format(at)}
        />
        <Tooltip
          {...TOOLTIP}
          cursor={{ fill: '#ffffff10' }}
          labelFormatter={dayOf}
          formatter={(value) => format(Number(value))}
        />
        <Legend wrapperStyle={{ fontSize: 13 }} />
        {figures.map((figure, index) => (
          <Bar
            key={figure}
            name={t(`figure.${figure}`)}
            dataKey={({ figures }: Schemas['Day']) => figures[figure] ?? 0}
            fill={COLOURS[index]}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </ResponsiveContainer>
  );
}
