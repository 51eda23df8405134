import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshScreen } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { goodsTally, provenGoods } from '@/features/fairness/checkers/exchange';
import { HaulCheck } from '@/features/fairness/HaulCheck';
import { BundleList, isEmpty } from '@/features/items/BundleList';
import { Haul } from '@/features/items/Haul';
import { Button, Dialog } from '@/ui';
import type { Choice } from './useExchange';

interface ReceivedProps {
  choice: Choice;
  result: Schemas['ExchangeResult'];
  onShown: () => void;
  onClose: () => void;
}

export function Received({ choice: { exchange, times }, result, onShown, onClose }: ReceivedProps) {
  const { t } = useTranslation(['exchanges', 'ui']);
  const reveal = useEffectEvent(() => {
    onShown();
    void refreshScreen();
  });
  useEffect(() => reveal(), []);
  const { currencies, fairness } = result;
  const items = [...result.items, ...result.stacks];
  return (
    <Dialog title={times > 1 ? `${times} × ${exchange.name}` : exchange.name} onClose={onClose}>
      <div className="exchange-received">
        <p>{t(isEmpty({ currencies, items }) ? 'receivedNothing' : 'received')}</p>
        <BundleList bundle={{ currencies }} />
        {items.length > 0 && (
          <>
            <Haul items={items} />
            <p className="muted small">{t('overflow')}</p>
          </>
        )}
        <div className="item-haul-end">
          {fairness && (
            <HaulCheck
              rollId={fairness.rollId}
              announced={{ times, ...goodsTally([{ currencies, items }]) }}
              proven={provenGoods}
            />
          )}
          <Button variant="primary" onClick={onClose}>
            {t('ui:continue')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
