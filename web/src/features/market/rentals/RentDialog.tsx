import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import { useMe } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { HeroSummary } from '@/features/heroes/HeroSummary';
import { GoldButton } from '@/features/items/GoldButton';
import { useIntent, write } from '@/intent';
import { Dialog, FormError, Notice } from '@/ui';
import { LogInToTrade } from '../LogInToTrade';

export function RentDialog({
  rental,
  onClose,
}: {
  rental: Schemas['Rental'];
  onClose: () => void;
}) {
  const { t } = useTranslation('market');
  const playerId = usePlayerId();
  const gold = useMe().data?.wallet.gold ?? Infinity;
  const { id, hero, ownerId, priceGold, hours } = rental;
  const rent = useIntent(
    () => write.POST('/api/market/rentals/{id}/rent', { params: { path: { id } } }),
    {
      done: async () => {
        const { mercenary, partyHeroIds } = await unwrap(api.GET('/api/camp'));
        return mercenary && partyHeroIds.includes(mercenary.id)
          ? t('rentals.rented', { name: hero.name })
          : { caution: t('rentals.benched', { name: hero.name }) };
      },
      onSuccess: onClose,
      inlineError: true,
    },
  );
  return (
    <Dialog title={hero.name} size="wide" onClose={onClose}>
      <HeroSummary hero={hero} />
      <p className="muted small">{t('rentals.terms')}</p>
      <FormError error={rent.error} />
      {!playerId && <LogInToTrade />}
      {playerId === ownerId && <Notice>{t('ownListing')}</Notice>}
      {playerId && playerId !== ownerId && (
        <>
          {gold < priceGold && <Notice tone="warn">{t('rentals.short')}</Notice>}
          <GoldButton
            variant="primary"
            gold={priceGold}
            busy={rent.isPending}
            onClick={() => rent.start()}
          >
            {t('rentals.rent', { hours })}
          </GoldButton>
        </>
      )}
    </Dialog>
  );
}
