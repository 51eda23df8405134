import { ArrowDownToLine } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useUses } from '@/api/mechanics';
import { ItemGrid } from '@/features/items/ItemGrid';
import { useInventory, useRules } from '@/features/items/queries';
import { useIntent, write } from '@/intent';
import { Async, Button, Empty, Page, Panel, Segmented } from '@/ui';
import { useAddressOption } from '@/ui/useAddressValue';
import { ItemDialog } from './ItemDialog';
import { Mailbox } from './Mailbox';
import { reportMoves } from './reportMoves';
import { Stash } from './Stash';

const SORTS = ['original', 'name', 'quality'] as const;

export default function InventoryPage() {
  const { t } = useTranslation(['inventory', 'ui']);
  const uses = useUses();
  const sorts = SORTS.filter((sort) => sort !== 'quality' || uses('crafting'));
  const [sort, setSort] = useAddressOption('sort', sorts, SORTS[0]);
  const [opened, setOpened] = useState<{ id?: string; itemId: string }>();
  const query = useInventory(sort);
  const laterTabs = query.data?.stash.slice(1).map(({ tab }) => tab) ?? [];
  const [tab, setTab] = useAddressOption('tab', [1, ...laterTabs], 1);
  const limits = useRules().data?.inventory;
  const depositAll = useIntent(() => write.POST('/api/inventory/deposit-all', { body: {} }), {
    done: reportMoves,
  });
  return (
    <Page
      title={t('title')}
      lead={t('lead')}
      actions={
        <Segmented
          label={t('ui:sort')}
          value={sort}
          onChange={setSort}
          options={sorts.map((value) => ({ value, label: t(`sort.${value}`) }))}
        />
      }
    >
      <Async query={query}>
        {(inventory) => (
          <div className="columns">
            <div className="stack">
              <Panel
                title={t('bag')}
                note={limits && `${inventory.bag.length} / ${limits.bagSlots}`}
                actions={
                  <Button
                    size="small"
                    icon={ArrowDownToLine}
                    disabled={inventory.bag.length === 0}
                    busy={depositAll.isPending}
                    onClick={() => depositAll.start()}
                  >
                    {t('depositAll')}
                  </Button>
                }
              >
                {inventory.bag.length === 0 && <p className="muted">{t('emptyBag')}</p>}
                <ItemGrid items={inventory.bag} slots={limits?.bagSlots} onPick={setOpened} />
              </Panel>
              <Panel
                title={t('pouch')}
                note={limits && `${inventory.pouch.length} / ${limits.pouchKinds}`}
              >
                {inventory.pouch.length === 0 ? (
                  <Empty art="ruby">{t('emptyPouch')}</Empty>
                ) : (
                  <ItemGrid items={inventory.pouch} onPick={setOpened} />
                )}
              </Panel>
              <Mailbox inventory={inventory} />
            </div>
            <Stash
              tabs={inventory.stash}
              tab={tab}
              onTab={setTab}
              limits={limits}
              onPick={setOpened}
            />
            {opened && (
              <ItemDialog
                inventory={inventory}
                opened={opened}
                tab={tab}
                onClose={() => setOpened(undefined)}
              />
            )}
          </div>
        )}
      </Async>
    </Page>
  );
}
