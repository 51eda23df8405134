import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Copy, Schemas } from '@/api/types';
import { Async, Empty, Panel, TextField } from '@/ui';
import { VirtualList } from '@/ui/VirtualList';
import { PickerRow, ROW_HEIGHT } from './PickerRow';

const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

interface StakePickerProps {
  inventory: UseQueryResult<Schemas['Inventory']>;
  chosen?: Copy;
  onPick: (copy: Copy) => void;
}

export function StakePicker({ inventory, chosen, onPick }: StakePickerProps) {
  const { t } = useTranslation(['upgrade', 'ui']);
  const [search, setSearch] = useState('');
  const copies =
    inventory.data?.bag.filter(
      ({ locked, tradable, name }) =>
        !locked && tradable && fold(name).includes(fold(search.trim())),
    ) ?? [];
  return (
    <Panel title={t('stakes')} note={copies.length} className="picker">
      <TextField
        label={t('ui:search')}
        type="search"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <Async query={inventory}>
        {() =>
          copies.length === 0 ? (
            <Empty art="sword">{t(search ? 'noMatch' : 'noStakes')}</Empty>
          ) : (
            <VirtualList label={t('stakes')} rows={copies} rowHeight={ROW_HEIGHT}>
              {(copy) => (
                <PickerRow
                  item={copy}
                  valueCents={copy.valueCents}
                  chosen={copy.id === chosen?.id}
                  onPick={() => onPick(copy)}
                />
              )}
            </VirtualList>
          )
        }
      </Async>
    </Panel>
  );
}
