import { ChartLine, SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useUses } from '@/api/mechanics';
import { useRules } from '@/features/items/queries';
import { className, typeName } from '@/features/items/terms';
import { Button, ButtonLink, TextField } from '@/ui';
import { useAddressValue } from '@/ui/useAddressValue';
import { itemAddress } from '../item/itemAddress';
import { ItemPicker } from '../item/ItemPicker';
import { CurrencyFilter } from './CurrencyFilter';
import { FilterSelect } from './FilterSelect';
import { PriceBound } from './PriceBound';
import { useBoxText } from './useBoxText';
import { sortsFor, useFilter, useFilterValues } from './useFilter';

function SearchBox() {
  const { t } = useTranslation();
  const [inAddress, choose] = useAddressValue('q');
  const [text, setText] = useBoxText(inAddress);
  return (
    <TextField
      label={t('search')}
      type="search"
      value={text}
      onChange={({ target }) => {
        setText(target.value);
        choose(target.value);
      }}
    />
  );
}

function MoreFilters({ heroes }: { heroes?: boolean }) {
  const { t } = useTranslation(['market', 'ui']);
  const { itemId, affix, currency, min, max } = useFilter(heroes);
  const [, chooseItem] = useAddressValue('item');
  const affixes = useRules().data?.affixes;
  return (
    <div className="fields">
      {!heroes && <ItemPicker value={itemId} none={t('ui:all')} onChange={chooseItem} />}
      <FilterSelect
        name="affix"
        label={t('filters.affix')}
        value={affix}
        values={useFilterValues(heroes).affix}
        nameOf={(id) => affixes?.[id]?.name ?? id}
      />
      <PriceBound name="min" label={t('filters.min')} value={min} currency={currency} />
      <PriceBound name="max" label={t('filters.max')} value={max} currency={currency} />
    </div>
  );
}

export function Filters({ heroes }: { heroes?: boolean }) {
  const { t } = useTranslation(['market', 'items', 'ui']);
  const filter = useFilter(heroes);
  const { itemId, currency } = filter;
  const uses = useUses();
  const offered = useFilterValues(heroes);
  const [isUnfolded, setUnfolded] = useState(false);
  // A filter in force is never out of sight, and clearing it does not take its field away.
  const isNarrowed = (itemId ?? filter.affix ?? filter.min ?? filter.max) !== undefined;
  if (isNarrowed && !isUnfolded) setUnfolded(true);
  return (
    <search className="panel">
      <div className="market-filters">
        <SearchBox />
        <FilterSelect
          name="quality"
          label={t('items:qualityLabel')}
          value={filter.quality}
          values={offered.quality}
          nameOf={(quality) => t(`items:quality.${quality}`)}
        />
        <FilterSelect
          name="type"
          label={t('items:typeLabel')}
          value={filter.type}
          values={offered.type}
          nameOf={typeName}
        />
        <FilterSelect
          name="vocation"
          label={t(uses('idle') ? 'items:vocationLabel' : 'items:classLabel')}
          value={filter.vocation}
          values={offered.vocation}
          nameOf={className}
        />
        <FilterSelect
          name="sort"
          label={t('ui:sort')}
          value={filter.sort}
          values={sortsFor(itemId)}
          nameOf={(sort) => t(`sort.${sort}`)}
          required
        />
      </div>
      <div className="row market-spread">
        <CurrencyFilter value={currency} />
        {itemId && (
          <ButtonLink to={itemAddress(itemId, filter)} size="small" icon={ChartLine}>
            {t('item.open')}
          </ButtonLink>
        )}
        {!isNarrowed && (
          <Button
            size="small"
            icon={SlidersHorizontal}
            aria-expanded={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
          >
            {t('filters.more')}
          </Button>
        )}
      </div>
      {isUnfolded && <MoreFilters key={currency} heroes={heroes} />}
    </search>
  );
}
