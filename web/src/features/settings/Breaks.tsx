import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { dateTime } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Button, Confirm, Notice, Panel } from '@/ui';

const PAUSE_DAYS = [1, 7, 30];
const EXCLUSION_DAYS = [90, 180, 365, Infinity];

/** The server writes a permanent exclusion as a date that nobody will see. */
const isForGood = (until: string) => !(new Date(until).getFullYear() < 3000);

export function Breaks({ gate: { pausedUntil, selfExcludedUntil } }: { gate: Schemas['Gate'] }) {
  const { t } = useTranslation('settings');
  const [asked, setAsked] = useState<{ kind: 'pause' | 'exclusion'; days: number }>();
  const stop = useIntent(({ kind, days }: NonNullable<typeof asked>) =>
    kind === 'pause'
      ? write.POST('/api/me/pause', { body: { hours: days * 24 } })
      : write.POST('/api/me/self-exclusion', {
          body: days === Infinity ? { permanent: true } : { days },
        }),
  );
  const length = (days: number) =>
    days === Infinity ? t('breaks.forGood') : t('breaks.days', { count: days });
  const choices = (kind: 'pause' | 'exclusion', lengths: number[]) => (
    <div className="field" role="group" aria-label={t(`breaks.${kind}`)}>
      <h3>{t(`breaks.${kind}`)}</h3>
      <div className="row">
        {lengths.map((days) => (
          <Button
            key={days}
            size="small"
            disabled={stop.isPending}
            onClick={() => setAsked({ kind, days })}
          >
            {length(days)}
          </Button>
        ))}
      </div>
    </div>
  );
  return (
    <Panel title={t('breaks.title')}>
      <p className="muted">{t('breaks.text')}</p>
      {pausedUntil && (
        <Notice tone="warn">{t('breaks.pausedUntil', { at: dateTime(pausedUntil) })}</Notice>
      )}
      {selfExcludedUntil && (
        <Notice tone="warn">
          {isForGood(selfExcludedUntil)
            ? t('breaks.excludedForGood')
            : t('breaks.excludedUntil', { at: dateTime(selfExcludedUntil) })}
        </Notice>
      )}
      {choices('pause', PAUSE_DAYS)}
      {choices('exclusion', EXCLUSION_DAYS)}
      {asked && (
        <Confirm
          title={`${t(`breaks.${asked.kind}`)}: ${length(asked.days)}`}
          action={t('breaks.confirm')}
          danger
          onConfirm={() => stop.start(asked)}
          onClose={() => setAsked(undefined)}
        >
          {t('breaks.warning')}
        </Confirm>
      )}
    </Panel>
  );
}
