import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import type { Copy } from '@/api/types';
import { RollCheck } from '@/features/fairness/RollCheck';
import { useRoll, type RollSeeds } from '@/features/fairness/useRoll';
import type { Look } from '@/features/items/look';
import { basisPoints, number } from '@/i18n/format';
import { write } from '@/intent';
import { Async, Empty, Facts, Panel, Switch } from '@/ui';
import { Altar } from './Altar';
import { idsOf, useSelection, type BenchProps } from './bench';
import { DestroyButton } from './DestroyButton';
import { FusionPair } from './FusionPair';
import { Outcome } from './Outcome';
import { Ritual } from './Ritual';
import { Twin, type Fate } from './Twin';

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
  const fateOf = (copy: Copy): Fate | undefined => {
    if (copy === kept) return 'kept';
    return copy === fed ? 'fed' : undefined;
  };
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
                        {items.map((copy) => {
                          const isOwnSet = items === ownSet?.items;
                          return (
                            <button
                              key={copy.id}
                              type="button"
                              className="fusion-twin"
                              aria-pressed={has(copy)}
                              disabled={
                                isOwnSet &&
                                !has(copy) &&
                                (fed !== undefined || copy.gems.length > 0)
                              }
                              onClick={() => (isOwnSet ? toggle(copy) : set([copy]))}
                            >
                              <Twin copy={copy} fate={fateOf(copy)} />
                            </button>
                          );
                        })}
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
        {kept ? (
          <FusionPair kept={kept} fed={fed} onSwap={() => set(chosen.toReversed())} />
        ) : (
          <Altar columns={2} items={[kept, fed]} />
        )}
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
        <DestroyButton
          action={t('fusion.action')}
          destroys={fed ? [fed] : []}
          inReturn={t(useGodStone ? 'fusion.inReturnWithStone' : 'fusion.inReturn', {
            chance: basisPoints(threshold ?? 0),
          })}
          disabled={!fed}
          busy={fuse.isPending}
          onConfirm={() => {
            if (threshold !== undefined) fuse.start({ pair: chosen, useGodStone, threshold });
          }}
        />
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
