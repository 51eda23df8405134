import './cabinet.css';
import { useQuery } from '@tanstack/react-query';
import { LoaderCircle } from 'lucide-react';
import { memo, useCallback, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { money, number } from '@/i18n/format';
import { Async } from '@/ui';
import { Banner } from './Banner';
import { pictureOf } from './pictures';
import { nameOf } from './nameOf';
import { cents, MULTIPLIERS } from './round';
import { loadPictures, type Pictures } from './stage/atlas';
import type { View } from './stage/script';
import type { Show } from './stage/show';

function Canvas({ show, pictures }: { show: Show; pictures: Pictures }) {
  const { t } = useTranslation('slot');
  const attach = useCallback(
    (canvas: HTMLCanvasElement) => show.reels.scene.attach(canvas, pictures),
    [show, pictures],
  );
  return <canvas ref={attach} role="img" aria-label={t('reels')} />;
}

const Meters = memo(function Meters({ winCents, multiplier, free }: View) {
  const { t } = useTranslation('slot');
  return (
    <div className="slot-meters">
      <img src={pictureOf('Princesa')} alt="" />
      <dl>
        <div data-lit={winCents > 0}>
          <dt>{t('win')}</dt>
          <dd>{money(winCents)}</dd>
        </div>
        <div data-lit={multiplier > 1}>
          <dt>{t('multiplier')}</dt>
          <dd>×{number(multiplier)}</dd>
        </div>
        <div data-lit={free !== undefined}>
          <dt>{t('freeSpins')}</dt>
          <dd>{free ? `${free.number} / ${free.of}` : '–'}</dd>
        </div>
      </dl>
      <ul className="slot-accumulator" aria-label={t('accumulator')} aria-hidden={!free}>
        {MULTIPLIERS.map((value) => (
          <li key={value} aria-hidden={!free?.accumulator.includes(value)}>
            ×{value}
          </li>
        ))}
      </ul>
    </div>
  );
});

function Ticker({ view: { paying, free } }: { view: View }) {
  const { t } = useTranslation('slot');
  if (!paying) return <p className="slot-ticker">{t(free ? 'freeHint' : 'hint')}</p>;
  return (
    <p className="slot-ticker">
      {paying.win_groups.map(({ symbol, count }) => (
        <span key={symbol}>
          {count} × {nameOf(symbol)}
        </span>
      ))}
      <b className="price">
        {paying.accumulated_multiplier > 1 &&
          `${money(cents(paying.cascata_win))} × ${number(paying.accumulated_multiplier)} = `}
        {money(cents(paying.step_win))}
      </b>
    </p>
  );
}

interface CabinetProps {
  show: Show;
  waiting?: boolean;
  /** Of the round that has just ended. It takes the ticker’s place, beside the button. */
  result?: ReactNode;
  /** Why there was no round. It lies over the reels, so that the button stays where it is. */
  notice?: ReactNode;
  /** The controls. */
  children: ReactNode;
}

export function Cabinet({ show, waiting, result, notice, children }: CabinetProps) {
  const view = useStore(show.view);
  const pictures = useQuery({
    queryKey: ['catalog', 'slot-pictures'],
    queryFn: loadPictures,
    staleTime: Infinity,
  });
  return (
    <div className="slot-cabinet" data-free={view.free !== undefined}>
      <div className="slot-layout">
        <Meters winCents={view.winCents} multiplier={view.multiplier} free={view.free} />
        <div className="slot-window">
          <div className="slot-reels">
            <Async query={pictures}>{(loaded) => <Canvas show={show} pictures={loaded} />}</Async>
            {waiting && <LoaderCircle className="slot-waiting" aria-hidden />}
            {view.banner && <Banner key={view.banner.kind} banner={view.banner} />}
            {notice}
          </div>
          {!result && <Ticker view={view} />}
          <p className={result ? 'slot-ticker' : 'visually-hidden'} role="status">
            {result}
          </p>
        </div>
        <div className="slot-controls">{children}</div>
      </div>
    </div>
  );
}
