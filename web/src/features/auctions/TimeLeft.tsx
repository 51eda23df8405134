import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { dateTime } from '@/i18n/format';
import { countdown } from './countdown';
import type { Auction } from './queries';

const TICK_MS = 1000;
/** A bid this near the end moves it. */
export const LATE_MINUTES = 5;

export function TimeLeft({ auction: { endsAt, endsHereAt } }: { auction: Auction }) {
  const { t } = useTranslation('auctions');
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const leftMs = endsHereAt - now;
  const { unit, ...figures } = countdown(leftMs);
  return (
    <time
      dateTime={endsAt}
      title={dateTime(endsAt)}
      className={leftMs < LATE_MINUTES * 60_000 ? 'auction-time warn' : 'auction-time'}
    >
      {leftMs > 0 ? t(`left.${unit}`, figures) : t('closing')}
    </time>
  );
}
