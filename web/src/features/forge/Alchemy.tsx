import { useTranslation } from 'react-i18next';
import type { Copy } from '@/api/types';
import { Amount } from '@/features/items/Amount';
import { ItemGrid } from '@/features/items/ItemGrid';
import { lookUp } from '@/i18n';
import { money, number } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Button, Empty, Facts, Panel } from '@/ui';
import { Altar } from './Altar';
import { idsOf, useSelection, type BenchProps } from './bench';
import { DestroyButton } from './DestroyButton';
import { Losses } from './Losses';
import { QualityChips } from './QualityChips';
import { Ritual } from './Ritual';
import { worthCents } from './worth';

const SOCKETS = 8;

const typeName = (type: string) =>
  lookUp(`type.${type}`, ['items']) ?? lookUp(`kind.${type}`, ['items']) ?? type;

export function Alchemy({ inventory }: BenchProps) {
  const { t } = useTranslation('forge');
  const offered = inventory.bag.filter(
    (copy) => !copy.locked && copy.type !== 'godStone' && copy.gems.length === 0,
  );
  const { chosen, has, set, toggle } = useSelection(offered);
  const gold = chosen.reduce((total, { valueGold }) => total + valueGold, 0);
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
        {chosen.length > 0 ? (
          <Losses copies={chosen} />
        ) : (
          <Altar columns={4} items={Array.from({ length: SOCKETS })} />
        )}
        <Facts
          rows={[
            [t('chosen'), chosen.length],
            [t('loss.worth'), money(worthCents(chosen))],
            [t('alchemy.yield'), <Amount currency="gold" value={gold} />],
          ]}
        />
        <DestroyButton
          action={t('alchemy.action')}
          destroys={chosen}
          inReturn={t('alchemy.inReturn', { gold: number(gold) })}
          disabled={chosen.length === 0}
          busy={melt.isPending}
          onConfirm={() => melt.start(chosen)}
        />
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
