import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { RollCheck } from '@/features/fairness/RollCheck';
import { money, number } from '@/i18n/format';
import { nameOf } from './nameOf';
import { cents, spinsOf, type Round, type Step } from './round';

function StepAccount({ step }: { step: Step }) {
  const { t } = useTranslation('slot');
  const groups = step.win_groups.map(({ symbol, count, payout_total }) =>
    t('account.group', { amount: count, symbol: nameOf(symbol), pays: money(cents(payout_total)) }),
  );
  return (
    <p>
      {groups.join(' ')}{' '}
      {step.accumulated_multiplier > 1 &&
        t('account.multiplied', {
          multiplier: number(step.accumulated_multiplier),
          win: money(cents(step.step_win)),
        })}
    </p>
  );
}

function Steps({ round }: { round: Round }) {
  const { t } = useTranslation('slot');
  return (
    <ol className="list">
      {spinsOf(round).map(({ spin_number, tumble_steps, actual_win }) => (
        <li key={spin_number}>
          <div className="grow">
            <b>
              {spin_number === 0 ? t('account.base') : t('account.free', { number: spin_number })}
            </b>
            <div className="muted small">
              {tumble_steps.map(
                (step) => step.win_groups.length > 0 && <StepAccount key={step.step} step={step} />,
              )}
              {actual_win === 0 && t('account.nothing')}
            </div>
          </div>
          <span className="price">{money(cents(actual_win))}</span>
        </li>
      ))}
    </ol>
  );
}

export function RoundResult({ round }: { round: Round }) {
  const { t } = useTranslation('slot');
  return (
    <span>
      {t(round.round_win > 0 ? 'account.won' : 'account.lost', {
        bet: money(cents(round.total_bet)),
        win: money(cents(round.round_win)),
      })}{' '}
      {round.free_spins.length > 0 && t('account.withFree', { spins: round.free_spins.length })}
    </span>
  );
}

/** All that the canvas showed, in words. */
export function RoundAccount({ round }: { round?: Round }) {
  const { t } = useTranslation('slot');
  const [open, setOpen] = useState(false);
  return (
    <>
      <div className="row">
        <p className="slot-result">
          {round ? (
            <RoundResult round={round} />
          ) : (
            <span className="muted">{t('account.none')}</span>
          )}
        </p>
        {round && <RollCheck rollId={round.fairness.rollId} />}
      </div>
      {round && (
        <details className="slot-details" onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>{t('account.steps')}</summary>
          {open && <Steps round={round} />}
        </details>
      )}
    </>
  );
}
