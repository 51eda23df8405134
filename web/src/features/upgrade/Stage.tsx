import { ChevronsUp } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { RollCheck } from '@/features/fairness/RollCheck';
import { statsText } from '@/features/items/attributes';
import { ItemIcon, ItemTraits } from '@/features/items/ItemIcon';
import { lookOfCatalogItem, type Look } from '@/features/items/look';
import { money, number, percent } from '@/i18n/format';
import { Button, FormError } from '@/ui';
import { bringIntoView } from '@/ui/bringIntoView';
import { OddsRing } from './OddsRing';
import { ROLL_RANGE, type Bet, type Spin } from './useSpin';

function Side({
  label,
  item,
  valueCents,
  spent,
}: {
  label: string;
  item?: Look;
  valueCents?: number;
  spent?: boolean;
}) {
  return (
    <div className="upgrade-side" data-spent={spent}>
      <h2>{label}</h2>
      {item ? <ItemIcon item={item} size="large" /> : <span className="socket" />}
      <b className="item-name">{item?.name ?? '–'}</b>
      {item && <ItemTraits item={item} />}
      {item?.stats && <span className="item-note">{statsText(item.stats)}</span>}
      {valueCents !== undefined && <span className="price">{money(valueCents)}</span>}
    </div>
  );
}

export function Stage({
  spin,
  choice: { stake, target, quote },
  error,
}: {
  spin: Spin;
  choice: Partial<Bet>;
  error: unknown;
}) {
  const { t } = useTranslation('upgrade');
  const { result } = spin;
  const bet = stake && target && quote && { stake, target, quote };
  return (
    <div className="panel upgrade-stage" data-won={result?.success}>
      <Side
        label={t('stake')}
        item={stake}
        valueCents={stake?.valueCents}
        spent={result !== undefined}
      />
      <OddsRing threshold={quote?.threshold} degrees={spin.degrees}>
        <b>{quote ? percent(quote.probability) : '–'}</b>
        <span className="muted small">{t('chance')}</span>
      </OddsRing>
      <Side
        label={t('target')}
        item={target && lookOfCatalogItem(target)}
        valueCents={quote?.toItem.valueCents ?? target?.valueCents}
        spent={result?.success === false}
      />
      <div className="upgrade-controls" aria-live="polite" ref={result && bringIntoView}>
        <FormError error={error} />
        {result ? (
          <>
            <h2 className={result.success ? 'good' : 'bad'}>
              {t(result.success ? 'won' : 'lost')}
            </h2>
            <p className="muted small">
              {t('rolled', {
                roll: number(result.roll),
                threshold: number(quote?.threshold ?? result.threshold),
              })}
            </p>
            <div className="row">
              <RollCheck rollId={result.fairness.rollId} />
              <Button size="small" onClick={spin.clear}>
                {t('again')}
              </Button>
            </div>
          </>
        ) : (
          <>
            <Button
              variant="primary"
              size="large"
              icon={ChevronsUp}
              disabled={!bet}
              busy={spin.busy}
              onClick={() => {
                if (bet) spin.play(bet);
              }}
            >
              {t('action')}
            </Button>
            <p className="muted small">
              {quote
                ? t('terms', { rtp: percent(quote.returnToPlayer / ROLL_RANGE) })
                : t('pickBoth')}
            </p>
          </>
        )}
      </div>
    </div>
  );
}
