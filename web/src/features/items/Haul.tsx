import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { number } from '@/i18n/format';
import { statsText } from './attributes';
import { ItemIcon } from './ItemIcon';
import { shownQuality, type Look } from './look';

/** What an action has just given, one piece after another. */
export function Haul({ items }: { items: readonly Look[] }) {
  const { t } = useTranslation('items');
  return (
    <ul className="item-haul">
      {items.map((item, place) => {
        const quality = shownQuality(item);
        return (
          <li key={place} style={{ '--place': place } as CSSProperties}>
            <ItemIcon item={item} size="medium" />
            <b>
              {item.quantity && <span className="visually-hidden">{number(item.quantity)} × </span>}
              {item.name}
            </b>
            {quality && (
              <span className="quality-text" data-quality={quality}>
                {t(`quality.${quality}`)}
              </span>
            )}
            {item.stats && <span className="item-note">{statsText(item.stats)}</span>}
          </li>
        );
      })}
    </ul>
  );
}
