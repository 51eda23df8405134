import { HandCoins } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsMinor } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { useRules } from '@/features/items/queries';
import { Button, Dialog } from '@/ui';
import { OfferForm } from './OfferForm';
import { offerRange } from './offerRange';

const takesOffers = ({ status, currency, hero, sellerAvailable }: Schemas['Listing']) =>
  status === 'active' && !currency && !hero && sellerAvailable !== false;

/** Nothing, where the player cannot make an offer. */
export function MakeOffer({ listing }: { listing: Schemas['Listing'] }) {
  const { t } = useTranslation('offers');
  const [isOffering, setOffering] = useState(false);
  const playerId = usePlayerId();
  const isMinor = useIsMinor();
  const market = useRules().data?.market;
  const range = market && offerRange(listing.priceCents, market.minPriceCents);
  if (!playerId || playerId === listing.sellerId || isMinor || !takesOffers(listing) || !range)
    return null;
  const close = () => setOffering(false);
  return (
    <>
      <Button icon={HandCoins} onClick={() => setOffering(true)}>
        {t('make.open')}
      </Button>
      {isOffering && (
        <Dialog title={t('make.title', { name: listing.name })} onClose={close}>
          <OfferForm listing={listing} range={range} onSent={close} />
        </Dialog>
      )}
    </>
  );
}
