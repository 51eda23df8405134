import { QrCode } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { useCheckout } from '@/features/orders/useCheckout';
import { dateTime, money } from '@/i18n/format';
import { Button, ButtonLink, FormError, Loading, Notice } from '@/ui';
import { AdultsOnly } from './AdultsOnly';
import { useOwnHolds } from './useOwnHolds';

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

/** The button that buys a listing, or else why it cannot be bought. */
export function BuyAction({ listing }: { listing: Schemas['Listing'] }) {
  const { t } = useTranslation('market');
  const playerId = usePlayerId();
  const { pathname, search } = useLocation();
  const checkout = useCheckout({ inlineError: true });
  const { status, reservedUntil } = listing;
  const price = money(listing.priceCents);
  if (listing.sellerId === playerId) return <Notice>{t('ownListing')}</Notice>;
  if (status === 'held') return <Hold listing={listing} />;
  if (status !== 'active') return <Notice tone="bad">{t('gone')}</Notice>;
  if (listing.sellerAvailable === false) return <Notice tone="bad">{t('sellerAway')}</Notice>;
  return (
    <>
      {reservedUntil && (
        <Notice tone="warn">{t('reservedUntil', { at: dateTime(reservedUntil) })}</Notice>
      )}
      <FormError error={checkout.error} />
      {playerId ? (
        <AdultsOnly>
          <Button
            variant="primary"
            icon={QrCode}
            busy={checkout.isPending}
            onClick={() => checkout.start({ listingId: listing.id })}
          >
            {t('buy', { price })}
          </Button>
        </AdultsOnly>
      ) : (
        <ButtonLink to="/login" state={{ from: pathname + search }} variant="primary">
          {t('logInToBuy', { price })}
        </ButtonLink>
      )}
    </>
  );
}
