import { useTranslation } from 'react-i18next';
import { useUses } from '@/api/mechanics';
import type { Copy, Stack } from '@/api/types';
import { money } from '@/i18n/format';
import { Facts } from '@/ui';
import { Amount } from './Amount';
import { bonusRows } from './attributes';
import { isBound } from './bound';
import { Enhancements } from './Enhancements';
import { ItemIcon, ItemTraits } from './ItemIcon';
import type { Look } from './look';
import { useCatalogItem } from './queries';

interface ItemDetailsProps {
  item: Look & Partial<Copy> & Partial<Stack>;
  /** Without the icon, where the caller shows a larger one. */
  bare?: boolean;
}

export function ItemDetails({ item, bare }: ItemDetailsProps) {
  const { t } = useTranslation('items');
  const base = useCatalogItem(item.itemId).data?.attributes;
  const isEnhanced = Boolean(item.affixes?.length) || Boolean(item.gems?.length);
  const hasAlchemy = useUses()('crafting');
  return (
    <div className="item-details">
      <div className="item-line">
        {!bare && <ItemIcon item={item} size="medium" />}
        <div className="grow">
          <ItemTraits item={item} />
          <div className="row">
            {item.valueCents !== undefined && <span className="muted small">{t('value')}</span>}
            {item.valueCents !== undefined && (
              <span className="price">{money(item.valueCents)}</span>
            )}
            {hasAlchemy && item.valueGold !== undefined && (
              <Amount currency="gold" value={item.valueGold} />
            )}
          </div>
        </div>
      </div>
      <Facts rows={bonusRows(item.stats ?? base ?? {})} />
      {isEnhanced && (
        <p>
          <span className="item-note">{t('included')}</span>
          <Enhancements affixes={item.affixes} gems={item.gems} />
        </p>
      )}
      {isBound(item) && (
        <p className="muted small">
          <b>{item.boundQuantity ? t('boundUnits', { count: item.boundQuantity }) : t('bound')}.</b>{' '}
          {t('boundText')}
        </p>
      )}
    </div>
  );
}
