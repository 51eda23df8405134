import { useTranslation } from 'react-i18next';
import type { Copy, Stack } from '@/api/types';
import { basisPoints, money } from '@/i18n/format';
import { Facts } from '@/ui';
import { Amount } from './Amount';
import { attributeName, attributeValue } from './attributes';
import { isBound } from './bound';
import { ItemIcon, ItemTraits } from './ItemIcon';
import { ItemName } from './ItemName';
import type { Look } from './look';
import { useCatalogItem, useRules } from './queries';

interface ItemDetailsProps {
  item: Look & Partial<Copy> & Partial<Stack>;
  /** Without the icon, where the caller shows a larger one. */
  bare?: boolean;
}

export function ItemDetails({ item, bare }: ItemDetailsProps) {
  const { t } = useTranslation('items');
  const attributes = useCatalogItem(item.itemId).data?.attributes ?? {};
  const rules = useRules().data;
  const modifiers = rules?.affixes;
  const grows = item.kind === 'equipment' && Object.keys(attributes).length > 0;
  const affixRow = ({ id, value }: Copy['affixes'][number]) => {
    const { name, attribute } = modifiers?.[id] ?? { name: id, attribute: '' };
    return [
      `${attributeName(attribute)} (${name})`,
      <span className="good">{attributeValue(attribute, value)}</span>,
    ] as const;
  };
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
            {item.valueGold !== undefined && <Amount currency="gold" value={item.valueGold} />}
          </div>
        </div>
      </div>
      <Facts
        rows={[
          ...Object.entries(attributes).map(
            ([attribute, value]) =>
              [
                grows ? t('base', { name: attributeName(attribute) }) : attributeName(attribute),
                attributeValue(attribute, value),
              ] as const,
          ),
          ...(item.affixes ?? []).map(affixRow),
          ...(item.gems ?? []).map(
            (gem) => [t('kind.gemstone'), <ItemName itemId={gem} />] as const,
          ),
        ]}
      />
      {isBound(item) && (
        <p className="muted small">
          <b>{item.boundQuantity ? t('boundUnits', { count: item.boundQuantity }) : t('bound')}.</b>{' '}
          {t('boundText')}
        </p>
      )}
      {grows && rules && (
        <p className="muted small">
          {t('growth', { rate: basisPoints(rules.idle.powerPerIndexBp) })}
        </p>
      )}
    </div>
  );
}
