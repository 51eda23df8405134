import { MessageSquare, Store } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useIsMinor } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { ComparedWithWorn } from '@/features/heroes/ComparedWithWorn';
import { HeroSummary } from '@/features/heroes/HeroSummary';
import { ItemDetails } from '@/features/items/ItemDetails';
import { dateTime, money, number } from '@/i18n/format';
import { Async, ButtonLink, Dialog, Facts } from '@/ui';
import { BuyAction } from './BuyAction';
import { useGoods } from './goods';
import { PriceHistory } from './PriceHistory';
import { useListing } from './useListing';

export function ListingDialog({
  listing,
  onClose,
}: {
  listing: Schemas['Listing'];
  onClose: () => void;
}) {
  const { t } = useTranslation('market');
  const playerId = usePlayerId();
  const isMinor = useIsMinor();
  // A list can be out of date, and does not say whether the seller can be paid.
  const current = useListing(listing.id);
  const goods = useGoods(listing);
  const { sellerId, quantity, priceCents } = listing;
  const lot = [
    [t('quantity'), number(quantity)],
    [t('unitPrice'), money(Math.floor(priceCents / quantity))],
  ] as const;
  return (
    <Dialog title={goods.name} size="wide" onClose={onClose}>
      {listing.hero ? <HeroSummary hero={listing.hero} /> : <ItemDetails item={goods} />}
      {listing.item && <ComparedWithWorn copy={listing.item} />}
      <Facts
        rows={[
          [t('seller'), listing.shopName ?? t('unnamedShop')],
          ...(quantity > 1 ? lot : []),
          [t('until'), dateTime(listing.expiresAt)],
        ]}
      />
      <Async query={current}>{(current) => <BuyAction listing={current} />}</Async>
      <div className="row">
        {playerId && playerId !== sellerId && !isMinor && (
          <ButtonLink to={`/inbox/messages/${sellerId}`} icon={MessageSquare}>
            {t('message')}
          </ButtonLink>
        )}
        <ButtonLink to={`/market/shops/${sellerId}`} icon={Store} onClick={onClose}>
          {t('visitShop')}
        </ButtonLink>
      </div>
      <PriceHistory
        itemId={listing.itemId}
        quality={listing.quality}
        isStack={!listing.item && !listing.hero}
      />
    </Dialog>
  );
}
