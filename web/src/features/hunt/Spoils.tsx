import { HandCoins, Square } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useRoll, type RollSeeds } from '@/features/fairness/useRoll';
import { useRules } from '@/features/items/queries';
import { IN_PLACE, write } from '@/intent';
import { Button, Panel } from '@/ui';
import { ClaimDialog } from './ClaimDialog';
import { Counters } from './Counters';
import { useStopHunt, type Status } from './queries';

export function Spoils({ status }: { status: Status }) {
  const { t } = useTranslation('hunt');
  const { hunt, unclaimedDrops } = status;
  const hours = useRules().data?.idle?.maxAwayHours;
  const claim = useRoll({
    send: (_: undefined, body: RollSeeds) => write.POST('/api/hunt/claim', { body }),
    claims: () => ({ kind: 'hunt' }),
    done: IN_PLACE,
  });
  const stop = useStopHunt();
  return (
    <Panel
      title={t('spoils')}
      actions={
        hunt && (
          <Button size="small" icon={Square} busy={stop.isPending} onClick={() => stop.start()}>
            {t('stop')}
          </Button>
        )
      }
    >
      {/* Whatever settles the hunt moves its end, and the counters begin again. */}
      <Counters key={hunt?.earnsUntil ?? unclaimedDrops} status={status} />
      <Button
        variant={hunt || unclaimedDrops > 0 ? 'primary' : 'plain'}
        size="large"
        icon={HandCoins}
        disabled={!hunt && unclaimedDrops === 0}
        busy={claim.isPending}
        onClick={() => claim.start(undefined)}
      >
        {t('claim')}
      </Button>
      {hours && <p className="muted small">{t('away', { hours })}</p>}
      {claim.data && <ClaimDialog result={claim.data} onClose={claim.reset} />}
    </Panel>
  );
}
