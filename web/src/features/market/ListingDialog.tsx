import { ChartLine, MessageSquare, Store } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsMinor } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { ComparedWithWorn } from '@/features/heroes/ComparedWithWorn';
import { HeroSummary } from '@/features/heroes/HeroSummary';
import { ItemDetails } from '@/features/items/ItemDetails';
import { dateTime, number } from '@/i18n/format';
import { Async, ButtonLink, Dialog, Facts } from '@/ui';
import { BuyAction } from './buying/BuyAction';
import { useGoods } from './goods';
import { itemAddress } from './item/itemAddress';
import { unitPriceText } from './price/price';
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
  const [shown] = useState(listing);
  const goods = useGoods(listing);
  const { itemId, sellerId, quantity, price, currency } = current.data ?? listing;
  const lot = [
    [t('quantity'), number(quantity)],
    [t('unitPrice'), unitPriceText(price, quantity, currency)],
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
      <Async query={current}>
        {(current) => <BuyAction listing={current} shown={shown} onBought={onClose} />}
      </Async>
      <div className="row">
        {!listing.hero && (
          <ButtonLink
            to={itemAddress(itemId, { currency, quality: listing.item?.quality })}
            icon={ChartLine}
            onClick={onClose}
          >
            {t('item.open')}
          </ButtonLink>
        )}
        {playerId && playerId !== sellerId && !isMinor && (
          <ButtonLink to={`/inbox/messages/${sellerId}`} icon={MessageSquare}>
            {t('message')}
          </ButtonLink>
        )}
        <ButtonLink
          to={{
            pathname: `/market/shops/${sellerId}`,
            search: currency ? `currency=${currency}` : '',
          }}
          icon={Store}
          onClick={onClose}
        >
          {t('visitShop')}
        </ButtonLink>
      </div>
      <PriceHistory
        itemId={itemId}
        quality={listing.quality}
        currency={currency ?? undefined}
        isStack={!listing.item && !listing.hero}
      />
    </Dialog>
  );
}
