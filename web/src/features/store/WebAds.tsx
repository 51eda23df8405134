import { Clapperboard, Play } from 'lucide-react';
import { useState, type MouseEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { number } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Button, Notice, Panel } from '@/ui';
import { Art } from '@/ui/art/Art';
import { canShowWebAds, offerAd, type AdEnding } from './adPlacement';
import { useAds } from './useAds';

type Step =
  | { name: 'resting'; unpaid?: Exclude<AdEnding, 'viewed'> }
  | { name: 'searching' | 'playing' }
  | { name: 'found'; play: () => void };

export function WebAds() {
  const { t } = useTranslation('store');
  const offer = useAds().data?.web;
  const [step, setStep] = useState<Step>({ name: 'resting' });
  const reward = useIntent(() => write.POST('/api/ads/web'), {
    done: ({ diamonds }) => t('webAds.rewarded', { amount: number(diamonds) }),
  });
  if (!offer || !canShowWebAds()) return null;

  const search = async () => {
    setStep({ name: 'searching' });
    const ending = await offerAd(offer.publisherId, (play) => setStep({ name: 'found', play }));
    setStep({ name: 'resting', unpaid: ending === 'viewed' ? undefined : ending });
    if (ending === 'viewed') reward.start();
  };
  const press = ({ detail: clicks }: MouseEvent) => {
    // An ad can be found between the clicks of a double click, which did not ask to play it.
    if (clicks > 1) return;
    if (step.name !== 'found') return void search();
    setStep({ name: 'playing' });
    step.play();
  };
  const isFound = step.name === 'found';
  return (
    <Panel title={t('webAds.title')}>
      <p className="muted small">{t('webAds.about')}</p>
      <ul className="products">
        <li>
          <Art name="diamonds" />
          <b>{t('ads.gives', { amount: number(offer.diamonds), left: offer.leftToday })}</b>
          <Button
            icon={isFound ? Play : Clapperboard}
            variant={isFound ? 'primary' : 'plain'}
            disabled={offer.leftToday === 0}
            busy={step.name === 'searching' || step.name === 'playing' || reward.isPending}
            onClick={press}
          >
            {t(isFound ? 'webAds.play' : 'webAds.find')}
          </Button>
        </li>
      </ul>
      {isFound && (
        <Notice tone="good" live>
          {t('webAds.found')}
        </Notice>
      )}
      {step.name === 'resting' && step.unpaid && (
        <Notice tone="warn" live>
          {t(`webAds.${step.unpaid}`)}
        </Notice>
      )}
    </Panel>
  );
}
