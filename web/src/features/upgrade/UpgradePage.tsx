import './upgrade.css';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import { useIsMinor } from '@/api/queries';
import { useInventory } from '@/features/items/queries';
import { Notice, Page } from '@/ui';
import { useAddressValue } from '@/ui/useAddressValue';
import { History } from './History';
import { Stage } from './Stage';
import { StakePicker } from './StakePicker';
import { TargetPicker } from './TargetPicker';
import { useSpin } from './useSpin';
import { useTarget } from './useTarget';

export default function UpgradePage() {
  const { t } = useTranslation('upgrade');
  const [stakeId, setStakeId] = useAddressValue('stake');
  const [target, setTarget] = useTarget();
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
  const targetId = target?.id;
  useEffect(() => {
    if (stakeId && targetId) stage.current?.scrollIntoView({ block: 'nearest' });
  }, [stakeId, targetId]);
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
          }}
        />
        <TargetPicker
          stake={stake ?? spin.bet?.stake}
          chosen={target}
          onPick={(item) => {
            spin.clear();
            setTarget(item);
          }}
        />
      </div>
      <History />
    </Page>
  );
}
