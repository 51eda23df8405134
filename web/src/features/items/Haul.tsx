import type { CSSProperties } from 'react';
import { number } from '@/i18n/format';
import { statsText } from './attributes';
import { Grade } from './Grade';
import { ItemIcon } from './ItemIcon';
import { useShownQuality, type Look } from './look';

/** What an action has just given, one piece after another. */
export function Haul({ items }: { items: readonly Look[] }) {
  const shownQuality = useShownQuality();
  return (
    <ul className="item-haul">
      {items.map((item, place) => (
        <li key={place} style={{ '--place': place } as CSSProperties}>
          <ItemIcon item={item} size="medium" />
          <b>
            {item.quantity && <span className="visually-hidden">{number(item.quantity)} × </span>}
            {item.name}
          </b>
          <Grade rarity={item.rarity} quality={shownQuality(item)} />
          {item.stats && <span className="item-note">{statsText(item.stats)}</span>}
        </li>
      ))}
    </ul>
  );
}
