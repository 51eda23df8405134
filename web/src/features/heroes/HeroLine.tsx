import { useTranslation } from 'react-i18next';
import { useTerms } from '@/features/items/terms';
import { Portrait } from './Portrait';
import type { Member } from './roster';

export function HeroTraits({ hero }: { hero: Member }) {
  const { t } = useTranslation('heroes');
  const { className } = useTerms();
  return (
    <span className="muted small clip">
      {className(hero.vocation)} ·{' '}
      <span className="hero-level">{t('level', { level: hero.level })}</span>
    </span>
  );
}

export function HeroLine({ hero }: { hero: Member }) {
  return (
    <span className="item-line hero-line grow">
      <Portrait hero={{ vocation: hero.vocation }} />
      <span className="grow">
        <b className="clip">{hero.name}</b>
        <HeroTraits hero={hero} />
      </span>
    </span>
  );
}
