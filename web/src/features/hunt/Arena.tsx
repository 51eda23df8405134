import './arena.css';
import { Skull, Swords } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { useRules } from '@/features/items/queries';
import { time } from '@/i18n/format';
import { Button, ButtonLink } from '@/ui';
import { Backdrop } from './Backdrop';
import { Foes } from './Foes';
import { PartyLine } from './PartyLine';
import { useStartHunt, type Status } from './queries';
import { frameAt, openingFrame } from './timeline';
import { restMs, useElapsed } from './useElapsed';

interface ArenaProps {
  status: Status;
  stage: Schemas['ListedStage'];
  difficulty: Schemas['ListedDifficulty'];
  monsters: Schemas['Stages']['monsters'];
  camp: Schemas['Camp'];
}

export function Arena({ status, stage, difficulty, monsters, camp }: ArenaProps) {
  const { t } = useTranslation('hunt');
  const { hunt } = status;
  const { elapsedMs, isFull } = useElapsed(status);
  const pauses = useRules().data?.idle;
  const start = useStartHunt();
  const restsUntil = hunt?.restsUntil && restMs(hunt) > elapsedMs ? hunt.restsUntil : undefined;
  const frame =
    hunt && pauses && !isFull && !restsUntil
      ? frameAt(stage, hunt.run, hunt.positionMillis + elapsedMs - restMs(hunt), pauses)
      : openingFrame(stage);
  const waves = stage.waves.length;
  return (
    <section className="hunt-arena" aria-label={t('arena')} data-phase={frame.phase}>
      <Backdrop stageId={stage.id} />
      <header className="hunt-banner">
        <h2>{stage.name}</h2>
        <span className="small">{difficulty.name}</span>
        {hunt && !hunt.run.beatsBoss && <span className="warn small">{t('outmatched')}</span>}
        <span className="hunt-waves push small">
          <span>{frame.wave < waves ? t('wave', { wave: frame.wave + 1, waves }) : t('boss')}</span>
          {stage.waves.map((_, wave) => (
            <i key={wave} data-reached={wave <= frame.wave} />
          ))}
          <Skull aria-hidden data-reached={frame.wave === waves} />
        </span>
      </header>
      <PartyLine camp={camp} health={frame.partyHealth} />
      <Foes frame={frame} monsters={monsters} kills={hunt?.run.kills ?? []} />
      {frame.phase === 'fallen' && <p className="hunt-caption">{t('fallen')}</p>}
      {restsUntil && <p className="hunt-caption">{t('rests', { at: time(restsUntil) })}</p>}
      {isFull && <p className="hunt-caption">{t('full')}</p>}
      {!hunt && (
        <div className="hunt-call">
          {camp.partyHeroIds.length === 0 ? (
            <ButtonLink to="/heroes" variant="primary" size="large">
              {t('formParty')}
            </ButtonLink>
          ) : (
            <Button
              variant="primary"
              size="large"
              icon={Swords}
              busy={start.isPending}
              onClick={() => start.start({ stageId: stage.id, difficulty: difficulty.id })}
            >
              {t('start')}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
