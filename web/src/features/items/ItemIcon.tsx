import './items.css';
import clsx from 'clsx';
import { Link2, Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { compact, number } from '@/i18n/format';
import { Art } from '@/ui/art/Art';
import { Sprite } from '@/ui/art/Sprite';
import { isBound } from './bound';
import { chestOf } from './chests';
import { Grade } from './Grade';
import { artOf, useShownQuality, type Look } from './look';
import { useTerms } from './terms';

const GEMS_SHOWN = 4;

/** The studio's image, or a drawing where there is none or it does not load. */
function Picture({ item }: { item: Look }) {
  const [failed, setFailed] = useState<string>();
  const { image } = item;
  if (image && image !== failed)
    return (
      <img
        src={image}
        alt=""
        loading="lazy"
        referrerPolicy="no-referrer"
        onError={() => setFailed(image)}
      />
    );
  if (item.kind === 'lootBox') return <Sprite figure={chestOf(item.itemId).closed} />;
  return <Art name={artOf(item)} />;
}

/** An item in the frame of its quality or rarity. It fills its container unless it has a `size`. */
export function ItemIcon({ item, size }: { item: Look; size?: 'small' | 'medium' | 'large' }) {
  const subLevel = (item.qualityIndex ?? 0) % 10;
  const quality = useShownQuality()(item);
  return (
    <span
      className={clsx('item-icon', size)}
      data-rarity={item.rarity}
      data-quality={quality}
      aria-hidden
    >
      <Picture item={item} />
      {subLevel > 0 && <b className="level">+{subLevel}</b>}
      {isBound(item) && <Link2 className="bound" />}
      {item.locked && <Lock className="lock" />}
      {(item.quantity ?? 1) > 1 && <b className="quantity">{compact(item.quantity ?? 1)}</b>}
      <span className="gems">
        {item.gems?.slice(0, GEMS_SHOWN).map((itemId, socket) => (
          <Art key={socket} name={artOf({ itemId, kind: 'gemstone' })} />
        ))}
      </span>
    </span>
  );
}

/** Rarity, quality, type and class, in a line. */
export function ItemTraits({ item }: { item: Look }) {
  const { t } = useTranslation('items');
  const { typeName, className } = useTerms();
  const quality = useShownQuality()(item);
  const sort = item.type ? typeName(item.type) : item.kind && t(`kind.${item.kind}`);
  const traits = [
    item.tradable === false && t('bound'),
    sort,
    item.vocation && className(item.vocation),
  ].filter(Boolean);
  return (
    <span className="muted small item-traits">
      <Grade rarity={item.rarity} quality={quality} />
      {(item.rarity ?? quality) && traits.length > 0 && ' · '}
      {traits.join(' · ')}
    </span>
  );
}

export function ItemLine({ item, children }: { item: Look; children?: ReactNode }) {
  return (
    <span className="item-line grow">
      <ItemIcon item={item} size="small" />
      <span className="grow">
        <b className="item-name">
          {(item.quantity ?? 1) > 1 && `${number(item.quantity ?? 1)} × `}
          {item.name}
        </b>
        <ItemTraits item={item} />
        {children}
      </span>
    </span>
  );
}
