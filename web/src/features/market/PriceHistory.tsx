import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import type { Quality } from '@/api/types';
import { money, number } from '@/i18n/format';
import { Async, Facts, Loading, Segmented } from '@/ui';

const PriceChart = lazy(() => import('./PriceChart'));

const RANGES = ['24h', '7d'] as const;

interface PriceHistoryProps {
  itemId: string;
  quality?: Quality;
  isStack: boolean;
}

export function PriceHistory({ itemId, quality, isStack }: PriceHistoryProps) {
  const { t } = useTranslation('market');
  const [range, setRange] = useState<(typeof RANGES)[number]>('24h');
  const history = useQuery({
    queryKey: ['prices', itemId, quality, range],
    queryFn: () =>
      unwrap(
        api.GET('/api/market/prices/{id}', {
          params: { path: { id: itemId }, query: { quality, range } },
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
                  <PriceChart hours={hours} byDay={range === '7d'} />
                </Suspense>
              </div>
              <Facts
                tiles
                rows={[
                  [t('prices.average'), money(overall.averageCents)],
                  [t('prices.low'), money(overall.lowCents)],
                  [t('prices.high'), money(overall.highCents)],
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
