import './worn.css';
import { useTranslation } from 'react-i18next';
import { useUses } from '@/api/mechanics';
import { usePlayerId } from '@/api/session';
import type { Copy, Schemas } from '@/api/types';
import { StatChanges } from '@/features/items/StatChanges';
import { useCamp } from './queries';
import { fits, SLOTS } from './slots';

/** Where a hero could wear a copy: a free slot if there is one, or else each that is taken. */
function placesOn(hero: Schemas['Hero'], copy: Copy) {
  const slots = SLOTS.filter((slot) => fits(copy, slot, hero));
  const free = slots.find((slot) => !hero.gear[slot]);
  return (free ? [free] : slots).map((slot) => ({ hero, slot, worn: hero.gear[slot] }));
}

function Comparison({ copy }: { copy: Copy }) {
  const { t } = useTranslation('heroes');
  const camp = useCamp().data;
  if (!camp) return null;
  const places = camp.heroes.flatMap((hero) => placesOn(hero, copy));
  const inParty = places.filter(({ hero }) => camp.partyHeroIds.includes(hero.id));
  if (places.length === 0) return <p className="muted small">{t('compare.nobody')}</p>;
  return (
    <ul className="hero-changes" aria-label={t('compare.title')}>
      {(inParty.length > 0 ? inParty : places).map(({ hero, slot, worn }) => (
        <li key={hero.id + slot}>
          {worn
            ? t('compare.insteadOf', { hero: hero.name, worn: worn.name })
            : t('compare.freeSlot', { hero: hero.name })}
          <StatChanges next={copy} worn={worn} />
        </li>
      ))}
    </ul>
  );
}

/** What a copy would change for the party, or for the camp if nobody in the party can wear it. */
export function ComparedWithWorn({ copy }: { copy: Copy }) {
  const isWearable = useUses()('idle') && copy.type && copy.type !== 'godStone';
  return usePlayerId() && isWearable ? <Comparison copy={copy} /> : null;
}
