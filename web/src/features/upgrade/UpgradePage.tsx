import './upgrade.css';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { api, unwrap } from '@/api/client';
import { useIsMinor } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { useInventory } from '@/features/items/queries';
import { Notice, Page } from '@/ui';
import { History } from './History';
import { Stage } from './Stage';
import { StakePicker } from './StakePicker';
import { TargetPicker } from './TargetPicker';
import { useSpin } from './useSpin';

export default function UpgradePage() {
  const { t } = useTranslation('upgrade');
  const [search] = useSearchParams();
  const [stakeId, setStakeId] = useState(search.get('stake'));
  const [target, setTarget] = useState<Schemas['CatalogItem']>();
  const inventory = useInventory('quality');
  const stake = inventory.data?.bag.find(({ id, tradable }) => id === stakeId && tradable);
  const pair = stake &&
    target && {
      fromItemId: stake.itemId,
      fromQualityIndex: stake.qualityIndex,
      toItemId: target.id,
    };
  const quote = useQuery({
    queryKey: ['upgrade-quote', pair],
    queryFn: pair
      ? () => unwrap(api.GET('/api/upgrades/probability', { params: { query: pair } }))
      : skipToken,
  });
  const spin = useSpin();
  const stage = useRef<HTMLDivElement>(null);
  const showStage = () => stage.current?.scrollIntoView({ block: 'nearest' });
  if (useIsMinor())
    return (
      <Page title={t('title')} lead={t('lead')}>
        <Notice tone="warn">{t('minor')}</Notice>
      </Page>
    );
  return (
    <Page title={t('title')} lead={t('lead')}>
      <div ref={stage} className="upgrade-anchor">
        <Stage
          spin={spin}
          choice={spin.bet ?? { stake, target, quote: quote.data }}
          error={spin.bet ? null : quote.error}
        />
      </div>
      <div className="columns" inert={spin.busy}>
        <StakePicker
          inventory={inventory}
          chosen={stake}
          onPick={({ id }) => {
            spin.clear();
            setStakeId(id);
            if (target) showStage();
          }}
        />
        <TargetPicker
          stake={stake ?? spin.bet?.stake}
          chosen={target}
          onPick={(item) => {
            spin.clear();
            setTarget(item);
            if (stake) showStage();
          }}
        />
      </div>
      <History />
    </Page>
  );
}
