import { QrCode } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { MakeOffer } from '@/features/offers/MakeOffer';
import { dateTime } from '@/i18n/format';
import { ButtonLink, Loading, Notice } from '@/ui';
import { AdultsOnly } from '../AdultsOnly';
import type { Lot } from '../price/part';
import { priceText } from '../price/price';
import { useOwnHolds } from '../useOwnHolds';
import { Purchase } from './Purchase';

function Hold({ listing }: { listing: Schemas['Listing'] }) {
  const { t } = useTranslation('market');
  const { orderFor, isChecking } = useOwnHolds([listing]);
  const order = orderFor(listing);
  if (!order && isChecking) return <Loading />;
  if (!order) return <Notice tone="warn">{t('heldByAnother')}</Notice>;
  return (
    <>
      <Notice tone="warn">{t('yourHold')}</Notice>
      <ButtonLink to={`/orders/${order.orderId}`} variant="primary" icon={QrCode}>
        {t('toYourPix')}
      </ButtonLink>
    </>
  );
}

interface BuyActionProps {
  listing: Schemas['Listing'];
  /** What the player saw when they opened it. */
  shown: Lot;
  onBought: () => void;
}

/** The way to buy a listing, or else why it cannot be bought. */
export function BuyAction(props: BuyActionProps) {
  const { t } = useTranslation('market');
  const playerId = usePlayerId();
  const { pathname, search } = useLocation();
  const { listing } = props;
  const { status, reservedUntil, currency } = listing;
  if (listing.sellerId === playerId) return <Notice>{t('ownListing')}</Notice>;
  if (status === 'held') return <Hold listing={listing} />;
  if (status !== 'active') return <Notice tone="bad">{t('gone')}</Notice>;
  if (listing.sellerAvailable === false) return <Notice tone="bad">{t('sellerAway')}</Notice>;
  const purchase = currency ? (
    <Purchase {...props} />
  ) : (
    <AdultsOnly>
      <Purchase {...props} />
      <MakeOffer listing={listing} />
    </AdultsOnly>
  );
  return (
    <>
      {reservedUntil && (
        <Notice tone="warn">{t('reservedUntil', { at: dateTime(reservedUntil) })}</Notice>
      )}
      {playerId ? (
        purchase
      ) : (
        <ButtonLink to="/login" state={{ from: pathname + search }} variant="primary">
          {t('logInToBuy', { price: priceText(listing.price, currency) })}
        </ButtonLink>
      )}
    </>
  );
}
