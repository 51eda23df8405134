import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import type { Quality } from '@/api/types';
import { number } from '@/i18n/format';
import { Async, Facts, Loading, Segmented } from '@/ui';
import { priceText } from './price/price';

const PriceChart = lazy(() => import('./PriceChart'));

const RANGES = ['24h', '7d'] as const;

interface PriceHistoryProps {
  itemId: string;
  quality?: Quality;
  currency?: string;
  isStack: boolean;
}

export function PriceHistory({ itemId, quality, currency, isStack }: PriceHistoryProps) {
  const { t } = useTranslation('market');
  const [range, setRange] = useState<(typeof RANGES)[number]>('24h');
  const history = useQuery({
    queryKey: ['prices', itemId, quality, currency, range],
    queryFn: () =>
      unwrap(
        api.GET('/api/market/prices/{id}', {
          params: { path: { id: itemId }, query: { quality, currency, range } },
        }),
      ),
  });
  return (
    <>
      <div className="row">
        <h3 className="grow">{t(isStack ? 'prices.perUnit' : 'prices.title')}</h3>
        <Segmented
          label={t('prices.title')}
          value={range}
          onChange={setRange}
          options={RANGES.map((value) => ({ value, label: t(`prices.${value}`) }))}
        />
      </div>
      <Async query={history}>
        {({ hours, overall }) =>
          overall ? (
            <>
              <div className="price-chart">
                <Suspense fallback={<Loading />}>
                  <PriceChart hours={hours} currency={currency} byDay={range === '7d'} />
                </Suspense>
              </div>
              <Facts
                tiles
                rows={[
                  [t('prices.average'), priceText(overall.averageCents, currency)],
                  [t('prices.low'), priceText(overall.lowCents, currency)],
                  [t('prices.high'), priceText(overall.highCents, currency)],
                  [t('prices.volume'), number(overall.volume)],
                ]}
              />
            </>
          ) : (
            <p className="muted">{t('prices.none')}</p>
          )
        }
      </Async>
    </>
  );
}
