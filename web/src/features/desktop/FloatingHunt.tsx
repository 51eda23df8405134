import './floating.css';
import { Maximize2, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { HuntView } from '@/desktop/huntFeed';
import { shell } from '@/desktop/shell';
import { Counters } from '@/features/hunt/Counters';
import type { Status } from '@/features/hunt/queries';
import { useElapsed } from '@/features/hunt/useElapsed';
import { fromNow } from '@/i18n/format';
import { Paints } from '@/ui/art/paints';
import { Button } from '@/ui/Button';
import { Meter } from '@/ui/Meter';

const HOUR_MS = 3_600_000;

function Progress({ status, awayHours }: { status: Status; awayHours?: number }) {
  const { t } = useTranslation('desktop');
  const { elapsedMs, isFull } = useElapsed(status);
  const { hunt } = status;
  if (!hunt) return <p className="floating-note muted">{t('floating.idle')}</p>;
  const leftMs = Date.parse(hunt.earnsUntil) - Date.parse(hunt.at) - elapsedMs;
  return (
    <>
      <Counters key={hunt.earnsUntil} status={status} />
      {awayHours && <Meter value={1 - leftMs / (awayHours * HOUR_MS)} />}
      <p className={isFull ? 'warn' : 'muted'}>
        {isFull
          ? t('floating.full')
          : t('floating.fullIn', { when: fromNow(Math.ceil(leftMs / 1000)) })}
      </p>
    </>
  );
}

export function FloatingHunt({ view }: { view: HuntView }) {
  const { t } = useTranslation(['desktop', 'hunt']);
  return (
    <main className="floating">
      <Paints />
      <header>
        <h2 className="grow clip" data-tauri-drag-region>
          {(view.state === 'known' && view.stageName) || t('hunt:title')}
        </h2>
        <Button
          variant="ghost"
          icon={Maximize2}
          aria-label={t('tray.open')}
          onClick={shell.showMain}
        />
        <Button
          variant="ghost"
          icon={X}
          aria-label={t('floating.close')}
          onClick={shell.toggleFloating}
        />
      </header>
      {view.state === 'known' ? (
        <Progress status={view.status} awayHours={view.awayHours} />
      ) : (
        <p className="floating-note muted">{t(`floating.${view.state}`)}</p>
      )}
    </main>
  );
}
