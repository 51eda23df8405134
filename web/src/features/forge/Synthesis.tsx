import { skipToken, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import { usePolling } from '@/api/polling';
import type { Copy, Quality } from '@/api/types';
import { RollCheck } from '@/features/fairness/RollCheck';
import { useRoll, type RollSeeds } from '@/features/fairness/useRoll';
import { ItemGrid } from '@/features/items/ItemGrid';
import { ORDINARY_TYPES } from '@/features/items/taxonomy';
import { percent } from '@/i18n/format';
import { write } from '@/intent';
import { Button, Empty, Facts, FormError, Panel } from '@/ui';
import { Altar } from './Altar';
import { idsOf, useSelection, type BenchProps } from './bench';
import { DestroyButton } from './DestroyButton';
import { Losses } from './Losses';
import { Outcome } from './Outcome';
import { QualityChips } from './QualityChips';
import { Ritual } from './Ritual';

const INPUTS = 9;

/** The odds to show, with the table that they come from, which the proof must then repeat. */
async function quoteFor(quality: Quality) {
  const quote = await unwrap(
    api.GET('/api/crafting/synthesis/quote', { params: { query: { quality } } }),
  );
  const { rules } = await unwrap(
    api.GET('/api/catalog/rules', { params: { query: { version: quote.contentVersion } } }),
  );
  return { ...quote, bases: rules.synthesis };
}

interface Attempt {
  copies: Copy[];
  quote: Awaited<ReturnType<typeof quoteFor>>;
}

const isOffered = ({ locked, gems, type, quality }: Copy) =>
  !locked &&
  gems.length === 0 &&
  quality !== 'rainbow' &&
  ORDINARY_TYPES.some((ordinary) => ordinary === type);

export function Synthesis({ inventory }: BenchProps) {
  const { t } = useTranslation(['forge', 'items']);
  const offered = inventory.bag.filter(isOffered);
  const { chosen, has, set, toggle } = useSelection(offered);
  const quality = chosen[0]?.quality;
  const { data: quote, error } = useQuery({
    queryKey: ['synthesis', quality],
    queryFn: quality ? () => quoteFor(quality) : skipToken,
  });
  usePolling(['synthesis', quality]);
  const forge = useRoll({
    send: ({ copies, quote }: Attempt, seeds: RollSeeds) =>
      write.POST('/api/crafting/synthesis', {
        body: {
          inventoryItemIds: idsOf(copies),
          expectedContentVersion: quote.contentVersion,
          ...seeds,
        },
      }),
    claims: ({ item: { type, itemId, affixes, quality } }, { copies, quote }) => ({
      kind: 'synthesis',
      inputQuality: copies[0]?.quality,
      quality,
      odds: { affixCount: quote.affixCount, affixes: quote.affixes, bases: quote.bases },
      result: { type, itemId, affixes },
    }),
    suspense: true,
  });
  return (
    <div className="columns">
      <Panel
        title={t('choose')}
        actions={
          quality && (
            <Button size="small" variant="ghost" onClick={() => set([])}>
              {t('clear')}
            </Button>
          )
        }
      >
        <QualityChips
          label={t('synthesis.auto')}
          copies={offered}
          atLeast={INPUTS}
          onPick={(own) =>
            set(own.toSorted((a, b) => a.valueCents - b.valueCents).slice(0, INPUTS))
          }
        />
        {offered.length === 0 ? (
          <Empty art="anvil">{t('synthesis.empty')}</Empty>
        ) : (
          <ItemGrid
            items={offered}
            isSelected={has}
            onPick={toggle}
            isDisabled={(copy) =>
              !has(copy) && (chosen.length === INPUTS || copy.quality !== (quality ?? copy.quality))
            }
          />
        )}
      </Panel>
      <Panel title={t('synthesis.title')} note={`${chosen.length} / ${INPUTS}`}>
        <p className="muted">{t('synthesis.text')}</p>
        <Altar columns={3} items={Array.from({ length: INPUTS }, (_, socket) => chosen[socket])} />
        <Losses copies={chosen} />
        <FormError error={error} />
        {quote && (
          <>
            <Facts
              rows={[
                [
                  t('result'),
                  <span className="quality-text" data-quality={quote.quality}>
                    {t(`items:quality.${quote.quality}`)}
                  </span>,
                ],
                [t('synthesis.affixes'), quote.affixCount],
              ]}
            />
            <details className="odds">
              <summary>{t('synthesis.odds')}</summary>
              <Facts
                rows={quote.outcomes.map(({ name, chances, outOf }) => [
                  name,
                  percent(chances / outOf),
                ])}
              />
            </details>
          </>
        )}
        <DestroyButton
          action={t('synthesis.action')}
          destroys={chosen}
          inReturn={t('synthesis.inReturn')}
          disabled={chosen.length < INPUTS || !quote}
          busy={forge.isPending}
          onConfirm={() => {
            if (quote) forge.start({ copies: chosen, quote });
          }}
        />
      </Panel>
      {forge.isSuccess && (
        <Ritual title={t('synthesis.title')} inputs={forge.input.copies} intent={forge}>
          <Outcome headline={t('synthesis.done')} item={forge.data.item}>
            <RollCheck rollId={forge.data.fairness.rollId} />
          </Outcome>
        </Ritual>
      )}
    </div>
  );
}
