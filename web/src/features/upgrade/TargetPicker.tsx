import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { usePaged } from '@/api/queries';
import type { Copy, Schemas } from '@/api/types';
import { lookOfCatalogItem } from '@/features/items/look';
import { useRules } from '@/features/items/queries';
import { number } from '@/i18n/format';
import { Empty, Paged, Panel, Segmented, SelectField, TextField } from '@/ui';
import { useAddressOption, useAddressValue } from '@/ui/useAddressValue';
import { useDebounced } from '@/ui/useDebounced';
import { VirtualList } from '@/ui/VirtualList';
import { PickerRow, ROW_HEIGHT } from './PickerRow';

const SORTS = ['cheapest', 'dearest', 'name'] as const;
const MULTIPLES = [1, 2, 3, 5] as const;

interface TargetPickerProps {
  stake?: Copy;
  chosen?: Schemas['CatalogItem'];
  onPick: (item: Schemas['CatalogItem']) => void;
}

export function TargetPicker({ stake, chosen, onPick }: TargetPickerProps) {
  const { t } = useTranslation(['upgrade', 'ui']);
  const [keptSearch, keepSearch] = useAddressValue('q');
  // The address follows a moment late, which would move the caret.
  const [search, setSearch] = useState(keptSearch);
  const [sort, setSort] = useAddressOption('sort', SORTS, SORTS[0]);
  const [multiple, setMultiple] = useAddressOption('multiple', MULTIPLES, MULTIPLES[0]);
  const maxMultiplier = useRules().data?.upgrade?.maxMultiplier;
  const filter = {
    q: useDebounced(search.trim()) || undefined,
    sort,
    isUpgradable: true,
    minValueCents: stake && Math.max(stake.valueCents + 1, stake.valueCents * multiple),
    maxValueCents: stake && maxMultiplier && stake.valueCents * maxMultiplier,
  };
  const list = usePaged(
    ['catalog', 'targets', filter],
    (cursor) =>
      api.GET('/api/catalog/items', { params: { query: { ...filter, cursor, limit: 100 } } }),
    (page) => page.items,
    // A refresh would fetch again every page that has been scrolled through.
    { staleTime: Infinity },
  );
  const { hasNextPage, isFetching, isError, fetchNextPage } = list.query;
  const multiples = MULTIPLES.filter((value) => value <= (maxMultiplier ?? 1)).map((value) => ({
    value,
    label: value === 1 ? t('ui:all') : `${value}×+`,
  }));
  return (
    <Panel
      title={t('targets')}
      note={list.first && number(list.first.total)}
      className="picker"
      actions={
        stake && (
          <Segmented
            label={t('multiple')}
            value={multiple}
            onChange={setMultiple}
            options={multiples}
          />
        )
      }
    >
      <div className="fields">
        <TextField
          label={t('ui:search')}
          type="search"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          onBlur={() => keepSearch(search)}
        />
        <SelectField
          label={t('ui:sort')}
          value={sort}
          onChange={(event) => setSort(event.target.value)}
          options={SORTS.map((value) => ({ value, label: t(`sort.${value}`) }))}
        />
      </div>
      <Paged list={list} endless empty={<Empty art="relic">{t('noTargets')}</Empty>}>
        {(items) => (
          <VirtualList
            key={JSON.stringify(filter)}
            label={t('targets')}
            rows={items}
            rowHeight={ROW_HEIGHT}
            onNearEnd={hasNextPage && !isFetching && !isError ? fetchNextPage : undefined}
          >
            {(item) => (
              <PickerRow
                item={lookOfCatalogItem(item)}
                valueCents={item.valueCents}
                chosen={item.id === chosen?.id}
                onPick={() => onPick(item)}
              />
            )}
          </VirtualList>
        )}
      </Paged>
    </Panel>
  );
}
