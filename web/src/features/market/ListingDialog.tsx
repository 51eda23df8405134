import { MessageSquare, QrCode, Store } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { HeroSummary } from '@/features/heroes/HeroSummary';
import { ItemDetails } from '@/features/items/ItemDetails';
import { useCheckout } from '@/features/orders/useCheckout';
import { dateTime, money } from '@/i18n/format';
import { Button, ButtonLink, Dialog, Facts, FormError, Notice } from '@/ui';
import { AdultsOnly } from './AdultsOnly';
import { goodsOf } from './goods';
import { PriceHistory } from './PriceHistory';

export function ListingDialog({
  listing,
  onClose,
}: {
  listing: Schemas['Listing'];
  onClose: () => void;
}) {
  const { t } = useTranslation('market');
  const playerId = usePlayerId();
  const checkout = useCheckout({ inlineError: true });
  const { sellerId, quantity, priceCents } = listing;
  const isOwn = sellerId === playerId;
  return (
    <Dialog title={listing.name} size="wide" onClose={onClose}>
      {listing.hero ? <HeroSummary hero={listing.hero} /> : <ItemDetails item={goodsOf(listing)} />}
      <Facts
        rows={[
          [t('seller'), listing.shopName ?? t('unnamedShop')],
          ...(quantity > 1 ? [[t('quantity'), quantity] as const] : []),
          [t('until'), dateTime(listing.expiresAt)],
        ]}
      />
      {listing.reservedUntil && (
        <Notice tone="warn">{t('reservedUntil', { at: dateTime(listing.reservedUntil) })}</Notice>
      )}
      <FormError error={checkout.error} />
      {isOwn && <Notice>{t('ownListing')}</Notice>}
      <div className="row">
        {!playerId && (
          <ButtonLink to="/login" state={{ from: '/market' }} variant="primary">
            {t('logInToBuy', { price: money(priceCents) })}
          </ButtonLink>
        )}
        {playerId && !isOwn && (
          <AdultsOnly>
            <Button
              variant="primary"
              icon={QrCode}
              busy={checkout.isPending}
              onClick={() => checkout.start({ listingId: listing.id })}
            >
              {t('buy', { price: money(priceCents) })}
            </Button>
            <ButtonLink to={`/inbox/messages/${sellerId}`} icon={MessageSquare}>
              {t('message')}
            </ButtonLink>
          </AdultsOnly>
        )}
        <ButtonLink to={`/market/shops/${sellerId}`} icon={Store} onClick={onClose}>
          {t('visitShop')}
        </ButtonLink>
      </div>
      <PriceHistory itemId={listing.itemId} quality={listing.quality} />
    </Dialog>
  );
}
