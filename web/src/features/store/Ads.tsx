import { Clapperboard } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useConfig } from '@/api/queries';
import { watchStandInAd } from '@/api/standInAd';
import { number } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Async, Button, Panel } from '@/ui';
import { Art } from '@/ui/art/Art';
import { useAds } from './useAds';

export function Ads() {
  const { t } = useTranslation('store');
  const isLocal = useConfig()?.local;
  const query = useAds();
  const watch = useIntent(() => write.POST('/api/ads'), {
    done: async ({ customData }) =>
      (await watchStandInAd(customData)).rewarded
        ? t('ads.rewarded')
        : { caution: t('ads.unrewarded') },
  });
  if (query.data?.available === false) return null;
  return (
    <Panel title={t('ads.title')}>
      <p className="muted small">{t(isLocal ? 'ads.standIn' : 'ads.inApp')}</p>
      <Async query={query}>
        {({ diamonds, leftToday }) => (
          <ul className="products">
            <li>
              <Art name="diamonds" />
              <b>{t('ads.gives', { amount: number(diamonds), left: leftToday })}</b>
              {isLocal && (
                <Button
                  icon={Clapperboard}
                  disabled={leftToday === 0}
                  busy={watch.isPending}
                  onClick={() => watch.start()}
                >
                  {t('ads.watch')}
                </Button>
              )}
            </li>
          </ul>
        )}
      </Async>
    </Panel>
  );
}
