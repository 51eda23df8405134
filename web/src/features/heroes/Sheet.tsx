import { Hourglass, Tag } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useUses } from '@/api/mechanics';
import type { Schemas } from '@/api/types';
import { compact, dateTime } from '@/i18n/format';
import { Button, ButtonLink, Meter, Notice, Panel } from '@/ui';
import { Gear } from './Gear';
import { HeroTraits } from './HeroLine';
import { Portrait } from './Portrait';
import { useSetParty } from './queries';
import { isRented, PARTY_SIZE, type Member } from './roster';
import { Stats } from './Stats';

export function Sheet({ camp, hero }: { camp: Schemas['Camp']; hero: Member }) {
  const { t } = useTranslation('heroes');
  const setParty = useSetParty();
  const hasMarket = useUses()('market');
  const others = camp.partyHeroIds.filter((id) => id !== hero.id);
  const inParty = camp.partyHeroIds.includes(hero.id);
  const isFull = others.length === PARTY_SIZE;
  return (
    <Panel
      title={hero.name}
      actions={
        <Button
          size="small"
          disabled={inParty ? others.length === 0 : isFull}
          busy={setParty.isPending}
          onClick={() => setParty.start({ heroIds: inParty ? others : [...others, hero.id] })}
        >
          {t(inParty ? 'leave' : isFull ? 'partyFull' : 'join')}
        </Button>
      }
    >
      <div className="hero-sheet">
        <div className="hero-bust">
          <Portrait hero={hero} />
          <HeroTraits hero={hero} />
          {!isRented(hero) && <Experience hero={hero} />}
        </div>
        {isRented(hero) ? (
          <Notice>{t('rentedUntil', { at: dateTime(hero.until) })}</Notice>
        ) : (
          <Gear hero={hero} />
        )}
      </div>
      <Stats stats={hero.stats} />
      {hasMarket && !isRented(hero) && camp.heroes.length > 1 && (
        <div className="row end">
          <ButtonLink to={`/market/rentals?offer=${hero.id}`} size="small" icon={Hourglass}>
            {t('rentOut')}
          </ButtonLink>
          <ButtonLink to={`/market/heroes?sell=${hero.id}`} size="small" icon={Tag}>
            {t('sell')}
          </ButtonLink>
        </div>
      )}
    </Panel>
  );
}

function Experience({ hero: { xp, levelXp, nextLevelXp } }: { hero: Schemas['Hero'] }) {
  const { t } = useTranslation('heroes');
  const [earned, needed] = [xp - levelXp, (nextLevelXp ?? xp) - levelXp];
  return (
    <>
      <Meter value={nextLevelXp ? earned / needed : 1} label={t('experience')} />
      <span className="muted small">
        {nextLevelXp ? `${compact(earned)} / ${compact(needed)} XP` : t('topLevel')}
      </span>
    </>
  );
}
