import { ArrowUpFromLine, Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Copy, Schemas } from '@/api/types';
import { ItemGrid } from '@/features/items/ItemGrid';
import { useIntent, write } from '@/intent';
import { Button, Confirm, Panel, Segmented } from '@/ui';
import { reportMoves } from './reportMoves';

interface StashProps {
  tabs: Schemas['Tab'][];
  /** The one in view. */
  tab: number;
  onTab: (tab: number) => void;
  limits?: Schemas['InventoryRules'];
  onPick: (copy: Copy) => void;
}

export function Stash({ tabs, tab, onTab, limits, onPick }: StashProps) {
  const { t } = useTranslation('inventory');
  const [buying, setBuying] = useState(false);
  const items = tabs.find((other) => other.tab === tab)?.items ?? [];
  const takeAll = useIntent(() => write.POST('/api/inventory/take-all', { body: { tab } }), {
    done: reportMoves,
  });
  const buyTab = useIntent(() => write.POST('/api/inventory/stash/tabs'), {
    onSuccess: (bought) => onTab(bought.tab),
  });
  return (
    <Panel
      title={t('stash')}
      note={limits && `${items.length} / ${limits.tabSlots}`}
      actions={
        <Button
          size="small"
          icon={ArrowUpFromLine}
          disabled={items.length === 0}
          busy={takeAll.isPending}
          onClick={() => takeAll.start()}
        >
          {t('takeAll')}
        </Button>
      }
    >
      <div className="row">
        <Segmented
          label={t('tab')}
          value={tab}
          onChange={onTab}
          options={tabs.map(({ tab }) => ({ value: tab, label: tab }))}
        />
        {limits && tabs.length < limits.maxTabs && (
          <Button size="small" icon={Plus} busy={buyTab.isPending} onClick={() => setBuying(true)}>
            {t('newTab')}
          </Button>
        )}
      </div>
      <ItemGrid items={items} slots={limits?.tabSlots} onPick={onPick} />
      {buying && limits && (
        <Confirm
          title={t('newTab')}
          action={t('buyTab')}
          onConfirm={() => buyTab.start()}
          onClose={() => setBuying(false)}
        >
          {t('newTabText', { slots: limits.tabSlots, diamonds: limits.tabDiamonds })}
        </Confirm>
      )}
    </Panel>
  );
}
