import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Copy, Stack } from '@/api/types';
import { ItemGrid } from '@/features/items/ItemGrid';
import { useIntent, write } from '@/intent';
import { Button, Empty, Facts, Panel } from '@/ui';
import { Altar } from './Altar';
import { useSelection, type BenchProps } from './bench';
import { Outcome } from './Outcome';
import { Ritual } from './Ritual';

export function AddGem({ inventory, rules }: BenchProps) {
  const { t } = useTranslation('forge');
  const sockets = (copy: Copy) => rules.qualities[copy.quality]?.sockets ?? 0;
  const offered = inventory.bag.filter(
    (copy) =>
      copy.kind === 'equipment' &&
      copy.type !== 'godStone' &&
      !copy.locked &&
      copy.gems.length < sockets(copy),
  );
  const gems = inventory.pouch.filter(({ kind }) => kind === 'gemstone');
  const {
    chosen: [copy],
    has,
    set,
  } = useSelection(offered);
  const [gemId, setGemId] = useState<string>();
  const stack = gems.find(({ itemId }) => itemId === gemId);
  const gem = stack && { ...stack, quantity: 1 };
  const socket = useIntent(
    ([{ id }, { itemId }]: [Copy, Stack]) =>
      write.POST('/api/crafting/gems/add', { body: { inventoryItemId: id, gemItemId: itemId } }),
    { suspense: true },
  );
  return (
    <div className="columns">
      <div className="stack">
        <Panel title={t('addGem.equipment')}>
          {offered.length === 0 ? (
            <Empty art="ring">{t('addGem.noEquipment')}</Empty>
          ) : (
            <ItemGrid items={offered} isSelected={has} onPick={(picked) => set([picked])} />
          )}
        </Panel>
        <Panel title={t('addGem.gems')}>
          {gems.length === 0 ? (
            <Empty art="ruby">{t('addGem.noGems')}</Empty>
          ) : (
            <ItemGrid
              items={gems}
              isSelected={(other) => other === stack}
              onPick={({ itemId }) => setGemId(itemId)}
            />
          )}
        </Panel>
      </div>
      <Panel title={t('addGem.title')}>
        <p className="muted">{t('addGem.text')}</p>
        <Altar columns={2} items={[copy, gem]} />
        <Facts
          rows={[
            [t('addGem.item'), copy?.name ?? '–'],
            [t('addGem.sockets'), copy ? `${copy.gems.length} / ${sockets(copy)}` : '–'],
            [t('addGem.gem'), gem?.name ?? '–'],
          ]}
        />
        <Button
          variant="primary"
          size="large"
          disabled={!copy || !gem}
          busy={socket.isPending}
          onClick={() => {
            if (copy && gem) socket.start([copy, gem]);
          }}
        >
          {t('addGem.action')}
        </Button>
      </Panel>
      {socket.isSuccess && (
        <Ritual title={t('addGem.title')} inputs={socket.input} intent={socket}>
          <Outcome headline={t('addGem.done')} item={socket.data.item} />
        </Ritual>
      )}
    </div>
  );
}
