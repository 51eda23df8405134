import './heroes.css';
import { Sprite } from '@/ui/art/Sprite';
import { portraitOf } from './portraits';

export function Portrait({ hero }: { hero: { vocation: string; level?: number } }) {
  const { colour, figure } = portraitOf(hero.vocation);
  return (
    <span className="hero-portrait" style={{ color: colour }} aria-hidden>
      <Sprite figure={figure} />
      {hero.level && <b>{hero.level}</b>}
    </span>
  );
}
