import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshScreen } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { lootTally, provenLoot } from '@/features/fairness/checkers/lootBox';
import { HaulCheck } from '@/features/fairness/HaulCheck';
import { Amount } from '@/features/items/Amount';
import { Haul } from '@/features/items/Haul';
import { Button, ButtonLink, Dialog } from '@/ui';
import { useReducedMotion } from '@/ui/preferences';
import { Chest } from './Chest';

const SHAKE_MS = 1100;

interface OpeningProps {
  box: Schemas['ListedBox'];
  count: number;
  result: Schemas['OpenedBoxes'];
  onShown: () => void;
  onClose: () => void;
}

export function Opening({ box, count, result, onShown, onClose }: OpeningProps) {
  const { t } = useTranslation(['boxes', 'ui']);
  const [isOpen, setOpen] = useState(useReducedMotion());
  const reveal = useEffectEvent(() => {
    onShown();
    void refreshScreen();
  });
  useEffect(() => {
    if (isOpen) {
      reveal();
      return;
    }
    const timer = setTimeout(() => setOpen(true), SHAKE_MS);
    return () => clearTimeout(timer);
  }, [isOpen]);
  const { items, stacks, gold, diamonds, fairness } = result;
  const best = items.toSorted((a, b) => b.qualityIndex - a.qualityIndex);
  const pieces = [...items, ...stacks];
  const currencies = Object.entries({ gold, diamonds, ...result.currencies }).filter(
    ([, amount]) => amount > 0,
  );
  return (
    <Dialog title={count > 1 ? `${count} × ${box.name}` : box.name} size="full" onClose={onClose}>
      <div className="box-opening" aria-live="polite" data-quality={best[0]?.quality}>
        <Chest itemId={box.itemId} state={isOpen ? 'open' : 'shaking'} />
        {isOpen && (
          <>
            <Haul items={[...best, ...stacks]} />
            <div className="row box-coins">
              {currencies.map(([currency, amount]) => (
                <Amount key={currency} currency={currency} value={amount} />
              ))}
            </div>
            <div className="item-haul-end">
              <HaulCheck
                rollId={fairness.rollId}
                announced={lootTally({ boxes: count, currencies, pieces }, box.rewards)}
                proven={provenLoot}
              />
              <div className="row">
                {items.length > 0 && <ButtonLink to="/heroes">{t('equip')}</ButtonLink>}
                <Button variant="primary" onClick={onClose}>
                  {t('ui:continue')}
                </Button>
              </div>
            </div>
            <p className="muted small">{t('overflow')}</p>
          </>
        )}
      </div>
    </Dialog>
  );
}
