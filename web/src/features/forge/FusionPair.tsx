import { ArrowDownUp } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { Button, Notice } from '@/ui';
import { Twin } from './Twin';

interface FusionPairProps {
  kept: Schemas['PlacedCopy'];
  fed?: Schemas['PlacedCopy'];
  onSwap: () => void;
}

export function FusionPair({ kept, fed, onSwap }: FusionPairProps) {
  const { t } = useTranslation('forge');
  const holdsGems = kept.gems.length > 0;
  return (
    <>
      <ul className="fusion-pair" aria-label={t('chosen')} aria-live="polite">
        <li className="fusion-twin">
          <Twin copy={kept} fate="kept" />
        </li>
        <li className="fusion-twin">
          {fed ? (
            <Twin copy={fed} fate="fed" />
          ) : (
            <span className="muted">{t('fusion.chooseFed')}</span>
          )}
        </li>
      </ul>
      {fed && (
        <Button
          className="centred"
          size="small"
          icon={ArrowDownUp}
          disabled={holdsGems}
          onClick={onSwap}
        >
          {t('fusion.swap')}
        </Button>
      )}
      {fed && holdsGems && <p className="muted small">{t('fusion.gemsStay')}</p>}
      {kept.tradable && fed?.tradable === false && <Notice tone="warn">{t('fusion.binds')}</Notice>}
    </>
  );
}
