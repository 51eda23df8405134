import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import type { Copy } from '@/api/types';
import { RollCheck } from '@/features/fairness/RollCheck';
import { useRoll, type RollSeeds } from '@/features/fairness/useRoll';
import { ItemGrid } from '@/features/items/ItemGrid';
import type { Look } from '@/features/items/look';
import { basisPoints, number } from '@/i18n/format';
import { write } from '@/intent';
import { Async, Button, Empty, Facts, Panel, Switch } from '@/ui';
import { Altar } from './Altar';
import { idsOf, useSelection, type BenchProps } from './bench';
import { Outcome } from './Outcome';
import { Ritual } from './Ritual';

const GOD_STONE: Look = { itemId: '', name: '', type: 'godStone', quality: 'divine' };

interface Attempt {
  pair: Copy[];
  useGodStone: boolean;
  threshold: number;
}

export function Fusion({ rules }: BenchProps) {
  const { t } = useTranslation(['forge', 'items']);
  const candidates = useQuery({
    queryKey: ['fusable'],
    queryFn: () => unwrap(api.GET('/api/crafting/fusion/candidates')),
  });
  const { sets = [], godStones = 0 } = candidates.data ?? {};
  const { chosen, has, set, toggle } = useSelection(sets.flatMap(({ items }) => items));
  const [wantsStone, setWantsStone] = useState(false);
  const useGodStone = wantsStone && godStones > 0;
  const [kept, fed] = chosen;
  const ownSet = sets.find(({ items }) => kept && items.includes(kept));
  const threshold = ownSet?.[useGodStone ? 'thresholdWithGodStone' : 'threshold'];
  const fuse = useRoll({
    send: ({ pair, useGodStone, threshold }: Attempt, seeds: RollSeeds) =>
      write.POST('/api/crafting/fusion', {
        body: {
          inventoryItemIds: idsOf(pair),
          useGodStone,
          expectedThreshold: threshold,
          ...seeds,
        },
      }),
    claims: ({ roll, success, item }, { pair, useGodStone, threshold }) => ({
      kind: 'fusion',
      roll,
      success,
      threshold,
      usedGodStone: useGodStone,
      qualityIndex: pair[0]?.qualityIndex,
      resultQualityIndex: item.qualityIndex,
    }),
    onSuccess: () => set([]),
    suspense: true,
  });
  return (
    <div className="columns">
      <Panel title={t('fusion.choose')}>
        <Async query={candidates}>
          {() =>
            sets.length === 0 ? (
              <Empty art="godStone">{t('fusion.empty')}</Empty>
            ) : (
              <div className="fusion-sets">
                {sets.map(
                  ({ items, items: [first], threshold }) =>
                    first && (
                      <div key={first.id}>
                        <h3>
                          {first.name}{' '}
                          <span className="muted">
                            · {t(`items:quality.${first.quality}`)} · {basisPoints(threshold)}
                          </span>
                        </h3>
                        <ItemGrid
                          items={items}
                          isSelected={has}
                          isDisabled={(copy) =>
                            items === ownSet?.items &&
                            !has(copy) &&
                            (fed !== undefined || copy.gems.length > 0)
                          }
                          onPick={(copy) => (items === ownSet?.items ? toggle(copy) : set([copy]))}
                        />
                      </div>
                    ),
                )}
              </div>
            )
          }
        </Async>
      </Panel>
      <Panel title={t('fusion.title')}>
        <p className="muted">{t('fusion.text')}</p>
        <Altar
          columns={useGodStone ? 3 : 2}
          items={useGodStone ? [kept, GOD_STONE, fed] : [kept, fed]}
        />
        <Switch
          label={t('fusion.godStone', {
            owned: godStones,
            bonus: basisPoints(rules.crafting.godStoneBonus),
          })}
          checked={useGodStone}
          disabled={godStones === 0}
          onChange={setWantsStone}
        />
        <Facts
          rows={[
            [
              t('fusion.chance'),
              threshold === undefined ? '–' : <b className="good">{basisPoints(threshold)}</b>,
            ],
            [t('fusion.onFailure'), t(useGodStone ? 'fusion.losesStone' : 'fusion.losesSecond')],
          ]}
        />
        <Button
          variant="primary"
          size="large"
          disabled={!fed}
          busy={fuse.isPending}
          onClick={() => {
            if (threshold !== undefined) fuse.start({ pair: chosen, useGodStone, threshold });
          }}
        >
          {t('fusion.action')}
        </Button>
      </Panel>
      {fuse.isSuccess && (
        <Ritual
          title={t('fusion.title')}
          inputs={
            fuse.input.useGodStone
              ? fuse.input.pair.map((copy): Look => copy).toSpliced(1, 0, GOD_STONE)
              : fuse.input.pair
          }
          intent={fuse}
        >
          <Outcome
            headline={t(fuse.data.success ? 'fusion.done' : 'fusion.failed')}
            failed={!fuse.data.success}
            item={fuse.data.item}
          >
            <p className="muted small">
              {t('fusion.rolled', {
                roll: number(fuse.data.roll),
                threshold: number(fuse.input.threshold),
              })}
            </p>
            <RollCheck rollId={fuse.data.fairness.rollId} />
          </Outcome>
        </Ritual>
      )}
    </div>
  );
}
