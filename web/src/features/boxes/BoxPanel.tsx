import { Minus, PackageOpen, Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshScreen } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { useRoll, type RollSeeds } from '@/features/fairness/useRoll';
import { write } from '@/intent';
import { Button, Panel } from '@/ui';
import { Chest } from './Chest';
import { Odds } from './Odds';
import { Opening } from './Opening';

const MAX_OPENED = 10;

interface BoxPanelProps {
  box: Schemas['ListedBox'];
  contentVersion: string;
  owned: number;
}

export function BoxPanel({ box, contentVersion, owned }: BoxPanelProps) {
  const { t } = useTranslation('boxes');
  const [wanted, setWanted] = useState(MAX_OPENED);
  const most = Math.min(owned, MAX_OPENED);
  const count = Math.min(wanted, most);
  const open = useRoll({
    send: (count: number, seeds: RollSeeds) =>
      write.POST('/api/loot-boxes/open', {
        body: { itemId: box.itemId, count, expectedContentVersion: contentVersion, ...seeds },
      }),
    claims: () => ({
      kind: 'lootBox',
      boxId: box.itemId,
      contentVersion,
      odds: { rewards: box.rewards.map(({ weight, reward }) => ({ weight, reward })) },
    }),
    suspense: true,
  });
  const close = () => {
    open.reset();
    void refreshScreen();
  };
  return (
    <Panel title={box.name} note={t('owned', { count: owned })}>
      <div className="box-stand" data-owned={owned > 0}>
        <Chest itemId={box.itemId} />
      </div>
      <div className="row box-controls">
        <Button
          icon={Minus}
          aria-label={t('fewer')}
          disabled={count <= 1}
          onClick={() => setWanted(count - 1)}
        />
        <Button
          className="grow"
          variant={owned > 0 ? 'primary' : 'plain'}
          icon={PackageOpen}
          disabled={owned === 0}
          busy={open.isPending}
          onClick={() => open.start(count)}
        >
          {t('open', { amount: count || '' })}
        </Button>
        <Button
          icon={Plus}
          aria-label={t('more')}
          disabled={count >= most}
          onClick={() => setWanted(count + 1)}
        />
      </div>
      <Odds box={box} />
      {open.isSuccess && (
        <Opening
          box={box}
          count={open.input}
          result={open.data}
          onShown={open.shown}
          onClose={close}
        />
      )}
    </Panel>
  );
}
