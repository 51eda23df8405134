import { t } from 'i18next';
import { column } from '@/features/admin/table';
import { Badge, type Tone } from '@/ui';

interface Period {
  startsAt?: string | null;
  endsAt?: string | null;
}

const TONES = { upcoming: 'warn', running: 'good', ended: 'neutral' } satisfies Record<
  string,
  Tone
>;

function phaseOf({ startsAt, endsAt }: Period) {
  if (startsAt && Date.parse(startsAt) > Date.now()) return 'upcoming';
  return endsAt && Date.parse(endsAt) <= Date.now() ? 'ended' : 'running';
}

export function periodColumn<Row extends { value: Period }>() {
  const phase = ({ value }: Row) => t(`admin-content:phase.${phaseOf(value)}`);
  return column<Row>(t('admin:status'), phase, (row) => (
    <Badge tone={TONES[phaseOf(row.value)]}>{phase(row)}</Badge>
  ));
}
