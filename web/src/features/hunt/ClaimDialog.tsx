import { PackageOpen } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { dropTally, provenDrops } from '@/features/fairness/checkers/hunt';
import { HaulCheck } from '@/features/fairness/HaulCheck';
import { Amount } from '@/features/items/Amount';
import { Haul } from '@/features/items/Haul';
import { number } from '@/i18n/format';
import { Button, ButtonLink, Dialog, Facts } from '@/ui';

export function ClaimDialog({
  result,
  onClose,
}: {
  result: Schemas['HuntResult'];
  onClose: () => void;
}) {
  const { t } = useTranslation(['hunt', 'ui']);
  const { drops, fairness } = result;
  const hasChest = drops.some(({ kind }) => kind === 'lootBox');
  return (
    <Dialog title={t('claimed')} size="wide" onClose={onClose}>
      <Facts
        tiles
        rows={[
          [t('counter.gold'), <Amount currency="gold" value={result.gold} />],
          [t('counter.xp'), number(result.xp)],
          [t('counter.kills'), number(result.kills)],
          [t('counter.bosses'), number(result.bossKills)],
        ]}
      />
      {drops.length > 0 ? <Haul items={drops} /> : <p className="muted">{t('noDrops')}</p>}
      <div className="item-haul-end">
        {fairness && (
          <HaulCheck
            rollId={fairness.rollId}
            announced={dropTally(drops.map(({ itemId, quantity }) => [itemId, quantity]))}
            proven={provenDrops}
          />
        )}
        <div className="row push">
          <Button variant={hasChest ? 'plain' : 'primary'} onClick={onClose}>
            {t('ui:continue')}
          </Button>
          {hasChest && (
            <ButtonLink to="/boxes" variant="primary" icon={PackageOpen}>
              {t('openChests')}
            </ButtonLink>
          )}
        </div>
      </div>
    </Dialog>
  );
}
