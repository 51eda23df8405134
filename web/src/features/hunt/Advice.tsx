import { ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Schemas } from '@/api/types';
import { useInventory } from '@/features/items/queries';
import { Button, Notice } from '@/ui';
import { Art, type ArtName } from '@/ui/art/Art';
import { useQuote, useStartHunt, type Status } from './queries';
import { Rates } from './Rates';

interface AdviceProps {
  atlas: Schemas['Stages'];
  status: Status;
  stage: Schemas['ListedStage'];
  camp: Schemas['Camp'];
}

/** What stands in the party's way, and what the player can do next. */
export function Advice({ atlas, status: { hunt, cleared, unclaimed }, stage, camp }: AdviceProps) {
  const { t } = useTranslation('hunt');
  const chests = (useInventory().data?.pouch ?? [])
    .filter(({ kind }) => kind === 'lootBox')
    .reduce((total, { quantity }) => total + quantity, 0);
  const pupil = camp.heroes.find(({ skillPoints }) => skillPoints > 0);
  const boss = atlas.monsters[stage.boss]?.name ?? stage.boss;
  const frontier = atlas.stages[cleared[hunt?.difficulty ?? ''] ?? 0];
  return (
    <div className="hunt-advice">
      {!hunt && <Notice>{t('advice.begin')}</Notice>}
      {hunt && !hunt.run.beatsBoss && (
        <Notice tone="warn">
          <b>{t('advice.tooWeak', { boss })}</b>
          <p>{t(hunt.run.kills.length > 0 ? 'advice.getStronger' : 'advice.noKills')}</p>
        </Notice>
      )}
      {hunt?.run.beatsBoss && frontier?.id === stage.id && (
        <Notice tone="good">
          {t(unclaimed.bossKills > 0 ? 'advice.bossDown' : 'advice.bossAhead', { boss })}
        </Notice>
      )}
      {hunt?.run.beatsBoss && frontier && frontier.id !== stage.id && (
        <Notice tone="good">
          <p>{t('advice.open', { stage: frontier.name })}</p>
          <MoveOn hunt={hunt} stageId={frontier.id} />
        </Notice>
      )}
      {chests > 0 && <Errand to="/boxes" art="box" text={t('advice.chests', { count: chests })} />}
      {pupil && (
        <Errand
          to={`/heroes?hero=${pupil.id}`}
          art="book"
          text={t('advice.points', { name: pupil.name, count: pupil.skillPoints })}
        />
      )}
    </div>
  );
}

function MoveOn({ hunt, stageId }: { hunt: Schemas['Hunt']; stageId: string }) {
  const { t } = useTranslation('hunt');
  const next = { stageId, difficulty: hunt.difficulty };
  const quote = useQuote(next);
  const start = useStartHunt();
  return (
    <>
      <Rates present={hunt} quote={quote} />
      <Button
        size="small"
        disabled={!quote.data}
        busy={start.isPending}
        onClick={() => start.start(next)}
      >
        {t('advance')}
      </Button>
    </>
  );
}

function Errand({ to, art, text }: { to: string; art: ArtName; text: string }) {
  return (
    <Link className="hunt-errand" to={to}>
      <Art name={art} />
      <span className="grow">{text}</span>
      <ChevronRight aria-hidden />
    </Link>
  );
}
