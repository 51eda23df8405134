import { useTranslation } from 'react-i18next';
import type { Copy } from '@/api/types';
import { Amount } from '@/features/items/Amount';
import { ItemGrid } from '@/features/items/ItemGrid';
import { lookUp } from '@/i18n';
import { useIntent, write } from '@/intent';
import { Button, Empty, Facts, Panel } from '@/ui';
import { Altar } from './Altar';
import { idsOf, useSelection, type BenchProps } from './bench';
import { QualityChips } from './QualityChips';
import { Ritual } from './Ritual';

const SOCKETS = 8;

const typeName = (type: string) =>
  lookUp(`type.${type}`, ['items']) ?? lookUp(`kind.${type}`, ['items']) ?? type;

export function Alchemy({ inventory }: BenchProps) {
  const { t } = useTranslation('forge');
  const offered = inventory.bag.filter(
    (copy) => !copy.locked && copy.type !== 'godStone' && copy.gems.length === 0,
  );
  const { chosen, has, set, toggle } = useSelection(offered);
  const melt = useIntent(
    (copies: Copy[]) =>
      write.POST('/api/crafting/alchemy', { body: { inventoryItemIds: idsOf(copies) } }),
    { suspense: true },
  );
  return (
    <div className="columns">
      <Panel
        title={t('choose')}
        actions={
          chosen.length > 0 && (
            <Button size="small" variant="ghost" onClick={() => set([])}>
              {t('clear')}
            </Button>
          )
        }
      >
        <QualityChips
          label={t('alchemy.wholeQuality')}
          copies={offered}
          onPick={(own) => set([...new Set([...chosen, ...own])])}
        />
        {offered.length === 0 ? (
          <Empty art="flask">{t('alchemy.empty')}</Empty>
        ) : (
          <ItemGrid items={offered} isSelected={has} onPick={toggle} />
        )}
      </Panel>
      <Panel title={t('alchemy.title')}>
        <p className="muted">{t('alchemy.text')}</p>
        <Altar
          columns={4}
          items={Array.from(
            { length: Math.max(SOCKETS, chosen.length) },
            (_, socket) => chosen[socket],
          )}
        />
        <Facts
          rows={[
            [t('chosen'), chosen.length],
            [
              t('alchemy.yield'),
              <Amount
                currency="gold"
                value={chosen.reduce((gold, copy) => gold + copy.valueGold, 0)}
              />,
            ],
          ]}
        />
        <Button
          variant="primary"
          size="large"
          disabled={chosen.length === 0}
          busy={melt.isPending}
          onClick={() => melt.start(chosen)}
        >
          {t('alchemy.action')}
        </Button>
      </Panel>
      {melt.isSuccess && (
        <Ritual title={t('alchemy.title')} inputs={melt.input} intent={melt}>
          <h3 className="good">{t('alchemy.done')}</h3>
          <Amount currency="gold" value={melt.data.gold} />
          <Facts
            rows={Object.entries(melt.data.byType).map(([type, gold]) => [
              typeName(type),
              <Amount currency="gold" value={gold} />,
            ])}
          />
        </Ritual>
      )}
    </div>
  );
}
