import './items.css';
import clsx from 'clsx';
import { Link2, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { compact, number } from '@/i18n/format';
import { Art } from '@/ui/art/Art';
import { Sprite } from '@/ui/art/Sprite';
import { isBound } from './bound';
import { chestOf } from './chests';
import { artOf, shownQuality, type Look } from './look';

const GEMS_SHOWN = 4;

/** An item in the frame of its quality. It fills its container unless it has a `size`. */
export function ItemIcon({ item, size }: { item: Look; size?: 'small' | 'medium' | 'large' }) {
  const subLevel = (item.qualityIndex ?? 0) % 10;
  return (
    <span className={clsx('item-icon', size)} data-quality={shownQuality(item)} aria-hidden>
      {item.kind === 'lootBox' ? (
        <Sprite figure={chestOf(item.itemId).closed} />
      ) : (
        <Art name={artOf(item)} />
      )}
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

/** Quality, type and vocation, in a line. */
export function ItemTraits({ item }: { item: Look }) {
  const { t } = useTranslation('items');
  const quality = shownQuality(item);
  const sort = item.type ? t(`type.${item.type}`) : item.kind && t(`kind.${item.kind}`);
  const traits = [
    item.tradable === false && t('bound'),
    sort,
    item.vocation && t(`vocation.${item.vocation}`),
  ].filter(Boolean);
  return (
    <span className="muted small item-traits">
      {quality && (
        <span className="quality-text" data-quality={quality}>
          {t(`quality.${quality}`)}
        </span>
      )}
      {quality && traits.length > 0 && ' · '}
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
