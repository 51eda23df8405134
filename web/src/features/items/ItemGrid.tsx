import { useTranslation } from 'react-i18next';
import { number } from '@/i18n/format';
import { statsText } from './attributes';
import { ItemIcon } from './ItemIcon';
import { useShownQuality, type Look } from './look';
import { useTerms } from './terms';

interface ItemGridProps<Item> {
  items: readonly Item[];
  /** Empty sockets are drawn up to this many. */
  slots?: number;
  isSelected?: (item: Item) => boolean;
  isDisabled?: (item: Item) => boolean;
  onPick: (item: Item) => void;
}

export function ItemGrid<Item extends Look & { id?: string }>({
  items,
  slots = 0,
  isSelected,
  isDisabled,
  onPick,
}: ItemGridProps<Item>) {
  const { t } = useTranslation('items');
  const { rarityName } = useTerms();
  const shownQuality = useShownQuality();
  const describe = (item: Item) => {
    const quality = shownQuality(item);
    return [
      item.name,
      item.rarity && rarityName(item.rarity),
      quality && t(`quality.${quality}`),
      item.quantity && number(item.quantity),
      item.locked && t('locked'),
      item.tradable === false && t('bound'),
      item.boundQuantity && t('boundUnits', { count: item.boundQuantity }),
      statsText(item.stats),
    ]
      .filter(Boolean)
      .join(', ');
  };
  return (
    <div className="item-grid">
      {items.map((item) => (
        <button
          key={item.id ?? item.itemId}
          type="button"
          className="item-tile"
          title={describe(item)}
          aria-label={describe(item)}
          aria-pressed={isSelected?.(item)}
          disabled={isDisabled?.(item)}
          onClick={() => onPick(item)}
        >
          <ItemIcon item={item} />
        </button>
      ))}
      {Array.from({ length: slots - items.length }, (_, slot) => (
        <span key={slot} className="socket" />
      ))}
    </div>
  );
}
