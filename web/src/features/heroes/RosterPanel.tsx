import { Plus, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { Badge, Button, Panel } from '@/ui';
import { HeroTraits } from './HeroLine';
import { Portrait } from './Portrait';
import { useSetParty } from './queries';
import { RecruitDialog } from './RecruitDialog';
import { everyoneIn, isRented, PARTY_SIZE, partyOf, type Member } from './roster';

interface RosterProps {
  camp: Schemas['Camp'];
  shownId?: string;
  onShow: (heroId: string) => void;
}

export function RosterPanel({ camp, shownId, onShow }: RosterProps) {
  const { t } = useTranslation('heroes');
  const [recruiting, setRecruiting] = useState(false);
  const setParty = useSetParty();
  const party = partyOf(camp);
  const reserve = everyoneIn(camp).filter((hero) => !party.includes(hero));
  const [substitute] = reserve;
  const card = (hero: Member) => (
    <li key={hero.id}>
      <button
        type="button"
        className="hero-card"
        aria-pressed={hero.id === shownId}
        onClick={() => onShow(hero.id)}
      >
        <Portrait hero={hero} />
        <span className="grow">
          <b className="clip">{hero.name}</b>
          <HeroTraits hero={hero} />
          {isRented(hero) ? (
            <Badge>{t('rented')}</Badge>
          ) : (
            hero.skillPoints > 0 && (
              <Badge tone="warn">{t('points', { count: hero.skillPoints })}</Badge>
            )
          )}
        </span>
      </button>
    </li>
  );
  const fillSeat = () =>
    substitute
      ? setParty.start({ heroIds: [...camp.partyHeroIds, substitute.id] })
      : setRecruiting(true);
  return (
    <Panel
      title={t('party')}
      note={`${party.length} / ${PARTY_SIZE}`}
      actions={
        <Button
          size="small"
          icon={UserPlus}
          disabled={camp.heroes.length + camp.heroesAway >= camp.maxHeroes}
          onClick={() => setRecruiting(true)}
        >
          {t('recruit')}
        </Button>
      }
    >
      <ul className="hero-cards">
        {party.map(card)}
        {Array.from({ length: PARTY_SIZE - party.length }, (_, seat) => (
          <li key={seat}>
            <button
              type="button"
              className="hero-card vacant"
              disabled={setParty.isPending}
              onClick={fillSeat}
            >
              <Plus aria-hidden />
              {t('freeSeat')}
            </button>
          </li>
        ))}
      </ul>
      {substitute && (
        <>
          <h3>{t('reserve')}</h3>
          <ul className="hero-cards">{reserve.map(card)}</ul>
        </>
      )}
      {recruiting && (
        <RecruitDialog camp={camp} onRecruited={onShow} onClose={() => setRecruiting(false)} />
      )}
    </Panel>
  );
}
