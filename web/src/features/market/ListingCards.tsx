import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PagedList } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { HeroTraits } from '@/features/heroes/HeroLine';
import { Portrait } from '@/features/heroes/Portrait';
import { ItemIcon, ItemTraits } from '@/features/items/ItemIcon';
import { number } from '@/i18n/format';
import { Badge, Paged } from '@/ui';
import { useGoods } from './goods';
import { ListingDialog } from './ListingDialog';
import { PriceTag } from './price/PriceTag';
import { unitPriceText } from './price/price';
import { useOwnHolds } from './useOwnHolds';

type Listing = Schemas['Listing'];

function Face({ listing }: { listing: Listing }) {
  const { t } = useTranslation('market');
  const goods = useGoods(listing);
  const { hero, quantity, price, currency } = listing;
  return (
    <>
      {hero ? <Portrait hero={hero} /> : <ItemIcon item={goods} size="medium" />}
      <b className="clip">
        {quantity > 1 && `${number(quantity)} × `}
        {goods.name}
      </b>
      {hero ? <HeroTraits hero={hero} /> : <ItemTraits item={goods} />}
      <span className="muted small clip">{listing.shopName ?? t('unnamedShop')}</span>
      <PriceTag value={price} currency={currency} />
      {quantity > 1 && (
        <span className="muted small">
          {t('each', { price: unitPriceText(price, quantity, currency) })}
        </span>
      )}
    </>
  );
}

/** Listings that open to be bought. */
export function ListingCards({ list, empty }: { list: PagedList<Listing>; empty: ReactNode }) {
  const { t } = useTranslation('market');
  const [opened, setOpened] = useState<Listing>();
  const { orderFor } = useOwnHolds(list.rows);
  return (
    <>
      <Paged list={list} empty={empty}>
        {(listings) => (
          <ul className="listings">
            {listings.map((listing) => (
              <li key={listing.id}>
                <button
                  type="button"
                  className="listing"
                  data-quality={listing.quality}
                  onClick={() => setOpened(listing)}
                >
                  <Face listing={listing} />
                  {listing.status === 'held' && (
                    <Badge tone="warn">{t(orderFor(listing) ? 'heldForYou' : 'status.held')}</Badge>
                  )}
                  {listing.status === 'active' && listing.reservedUntil && (
                    <Badge>{t('reserved')}</Badge>
                  )}
                </button>
              </li>
            ))}
          </ul>
        )}
      </Paged>
      {opened && <ListingDialog listing={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
