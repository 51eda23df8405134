import { FastForward, Repeat, RotateCw, Square, Zap } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { money, number } from '@/i18n/format';
import { Button, Dialog } from '@/ui';
import { useShortcuts } from '@/ui/useShortcuts';
import { BetChoice } from './BetChoice';
import { useChoices } from './choices';
import type { Game } from './useGame';
import type { Offer } from './useOffer';

const AUTO_ROUNDS = [10, 25, 50, 100, 1000];

interface ControlsProps {
  game: Game;
  offer: Offer;
  /** The tables on screen are still those of the bet before. */
  stale: boolean;
  onSkip: () => void;
}

export function Controls({ game, offer, stale, onSkip }: ControlsProps) {
  const { t } = useTranslation('slot');
  const turbo = useChoices((choices) => choices.turbo);
  const [choosing, setChoosing] = useState(false);
  const [spinButton, setSpinButton] = useState<HTMLButtonElement | null>(null);
  useShortcuts(useMemo(() => ({ Space: () => spinButton?.click() }), [spinButton]));
  const { betCents, poolId, paytable, prizes, tickets } = offer;
  const ready = game.phase === 'idle' && offer.enabled && betCents !== undefined && !stale;
  const spin = (rounds: number) => {
    if (ready) void game.spin({ betCents, poolId, paytable, prizes, tickets }, rounds);
  };
  return (
    <>
      <div className="slot-buttons">
        {/* Not `disabled`, which would take the keyboard's focus away on every round. */}
        <button
          ref={setSpinButton}
          className="slot-spin"
          aria-disabled={!ready}
          aria-keyshortcuts="Space"
          onClick={() => spin(1)}
        >
          <RotateCw aria-hidden />
          {t('spin')}
          {/* On a phone the choice of bets is below the first screen. */}
          {betCents && <small aria-hidden>{money(betCents)}</small>}
        </button>
        <Button
          size="small"
          icon={Zap}
          aria-pressed={turbo}
          onClick={() => useChoices.setState({ turbo: !turbo })}
        >
          {t('turbo')}
        </Button>
        <Button
          size="small"
          icon={FastForward}
          disabled={game.phase !== 'showing'}
          onClick={onSkip}
        >
          {t('skip')}
        </Button>
        {game.queued > 0 ? (
          <Button size="small" variant="danger" icon={Square} onClick={game.stopAuto}>
            {t('auto.stop', { left: number(game.queued) })}
          </Button>
        ) : (
          <Button size="small" icon={Repeat} disabled={!ready} onClick={() => setChoosing(true)}>
            {t('auto.title')}
          </Button>
        )}
      </div>
      <BetChoice offer={offer} disabled={game.phase !== 'idle'} />
      {choosing && (
        <Dialog title={t('auto.title')} onClose={() => setChoosing(false)}>
          <p className="muted">{t('auto.text')}</p>
          {AUTO_ROUNDS.map((rounds) => (
            <Button
              key={rounds}
              onClick={() => {
                setChoosing(false);
                spin(rounds);
              }}
            >
              {t('auto.rounds', { rounds: number(rounds), total: money(rounds * (betCents ?? 0)) })}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
