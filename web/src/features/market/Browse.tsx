import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { usePaged } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { HeroTraits } from '@/features/heroes/HeroLine';
import { Portrait } from '@/features/heroes/Portrait';
import { ItemIcon, ItemTraits } from '@/features/items/ItemIcon';
import { money } from '@/i18n/format';
import { Badge, Empty, Paged } from '@/ui';
import { useDebounced } from '@/ui/useDebounced';
import { Filters } from './Filters';
import { useGoods } from './goods';
import { ListingDialog } from './ListingDialog';
import { useFilter } from './useFilter';
import { useOwnHolds } from './useOwnHolds';

const POLL_MS = 30_000;

function ListedGoods({ listing }: { listing: Schemas['Listing'] }) {
  const goods = useGoods(listing);
  return (
    <>
      {listing.hero ? <Portrait hero={listing.hero} /> : <ItemIcon item={goods} size="medium" />}
      <b className="clip">
        {listing.quantity > 1 && `${listing.quantity} × `}
        {goods.name}
      </b>
      {listing.hero ? <HeroTraits hero={listing.hero} /> : <ItemTraits item={goods} />}
    </>
  );
}

export function Browse({ sellerId, heroes }: { sellerId?: string; heroes?: true }) {
  const { t } = useTranslation('market');
  const filter = useFilter(heroes);
  const [opened, setOpened] = useState<Schemas['Listing']>();
  const query = { ...filter, q: useDebounced(filter.q.trim()) || undefined, sellerId, heroes };
  const list = usePaged(
    ['listings', query],
    (cursor) =>
      api.GET('/api/market/listings', { params: { query: { ...query, cursor, limit: 24 } } }),
    (page) => page.listings,
    { refetchInterval: POLL_MS },
  );
  const { orderFor } = useOwnHolds(list.rows);
  const isFiltered = [query.q, query.quality, query.type, query.vocation].some(Boolean);
  return (
    <>
      <Filters heroes={heroes} />
      <Paged
        list={list}
        empty={<Empty art="scales">{t(isFiltered ? 'noMatch' : 'noListings')}</Empty>}
      >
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
                  <ListedGoods listing={listing} />
                  <span className="muted small clip">{listing.shopName ?? t('unnamedShop')}</span>
                  <span className="price">{money(listing.priceCents)}</span>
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
