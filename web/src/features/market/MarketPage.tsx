import './market.css';
import { useTranslation } from 'react-i18next';
import { Navigate, Route, Routes } from 'react-router';
import { useUses } from '@/api/mechanics';
import { Guard } from '@/app/Guard';
import { Auctions } from '@/features/auctions/Auctions';
import { Offers } from '@/features/offers/Offers';
import { Watches } from '@/features/watches/Watches';
import { Page, SubNav } from '@/ui';
import { Browse } from './Browse';
import { BuyOrders } from './buy-orders/BuyOrders';
import { HeroesForSale } from './HeroesForSale';
import { ItemPage } from './item/ItemPage';
import { LinkedListing } from './LinkedListing';
import { MyListings } from './MyListings';
import { Rentals } from './rentals/Rentals';
import { Shop } from './Shop';

export default function MarketPage() {
  const { t } = useTranslation(['market', 'auctions', 'offers', 'watches']);
  const hasHeroes = useUses()('idle');
  const hasAuctions = useUses()('auctions');
  const heroLinks = [
    { to: '/market/heroes', label: t('heroes.title') },
    { to: '/market/rentals', label: t('rentals.title') },
  ];
  return (
    <Page title={t('title')} lead={t('lead')}>
      <div className="market-tabs">
        <SubNav
          label={t('title')}
          links={[
            { to: '/market', label: t('items'), end: true },
            ...(hasAuctions ? [{ to: '/market/auctions', label: t('auctions:title') }] : []),
            ...(hasHeroes ? heroLinks : []),
            { to: '/market/buy-orders', label: t('buyOrders.title') },
            { to: '/market/listings', label: t('myListings') },
            { to: '/market/offers', label: t('offers:title') },
            { to: '/market/watches', label: t('watches:title') },
          ]}
        />
      </div>
      <Routes>
        <Route index element={<Browse />} />
        {hasAuctions && <Route path="auctions" element={<Auctions />} />}
        {hasHeroes && <Route path="heroes" element={<HeroesForSale />} />}
        {hasHeroes && <Route path="rentals" element={<Rentals />} />}
        <Route path="buy-orders" element={<BuyOrders />} />
        <Route path="items/:itemId" element={<ItemPage />} />
        <Route path="shops/:sellerId" element={<Shop />} />
        <Route element={<Guard access="player" />}>
          <Route path="listings" element={<MyListings />} />
          <Route path="offers" element={<Offers />} />
          <Route path="watches" element={<Watches />} />
        </Route>
        <Route path="*" element={<Navigate to="/market" replace />} />
      </Routes>
      <LinkedListing />
    </Page>
  );
}
