import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { compact } from '@/i18n/format';
import { Art, type ArtName } from '@/ui/art/Art';
import { perHour } from './perHour';
import type { Status } from './queries';
import { restMs, useElapsed } from './useElapsed';

const TICKING = [
  ['gold', 'gold'],
  ['xp', 'book'],
  ['kills', 'skull'],
] as const;

export function Counters({ status }: { status: Status }) {
  const { t } = useTranslation('hunt');
  const { hunt, unclaimed, unclaimedDrops } = status;
  const seconds = Math.max(useElapsed(status).elapsedMs - (hunt ? restMs(hunt) : 0), 0) / 1000;
  return (
    <dl className="hunt-counters">
      {TICKING.map(([name, art]) => {
        const rate = hunt?.perSecond[name] ?? 0;
        return (
          <Counter
            key={name}
            art={art}
            label={t(`counter.${name}`)}
            value={Math.floor(unclaimed[name] + rate * seconds)}
            note={hunt ? t('perHour', { amount: compact(perHour(hunt, name)) }) : ''}
          />
        );
      })}
      <Counter
        art="box"
        label={t('counter.drops')}
        value={unclaimedDrops}
        note={hunt ? t('rolledLater') : ''}
      />
    </dl>
  );
}

function Counter({
  art,
  label,
  value,
  note,
}: {
  art: ArtName;
  label: string;
  value: number;
  note: string;
}) {
  // The rates are averages, so a fresh reading can be a little behind what was counted from them.
  const [highest, setHighest] = useState(value);
  if (value > highest) setHighest(value);
  return (
    <div>
      <dt>
        <Art name={art} />
        {label}
      </dt>
      <dd>
        <b>{compact(highest)}</b>
        <small className="muted">{note}</small>
      </dd>
    </div>
  );
}
