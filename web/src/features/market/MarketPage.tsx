import './market.css';
import { useTranslation } from 'react-i18next';
import { Navigate, Route, Routes } from 'react-router';
import { useUses } from '@/api/mechanics';
import { Guard } from '@/app/Guard';
import { Page, SubNav } from '@/ui';
import { Browse } from './Browse';
import { BuyOrders } from './buy-orders/BuyOrders';
import { HeroesForSale } from './HeroesForSale';
import { MyListings } from './MyListings';
import { Rentals } from './rentals/Rentals';
import { Shop } from './Shop';

export default function MarketPage() {
  const { t } = useTranslation('market');
  const hasHeroes = useUses()('idle');
  const heroLinks = [
    { to: '/market/heroes', label: t('heroes.title') },
    { to: '/market/rentals', label: t('rentals.title') },
  ];
  return (
    <Page title={t('title')} lead={t('lead')}>
      <SubNav
        label={t('title')}
        links={[
          { to: '/market', label: t('items'), end: true },
          ...(hasHeroes ? heroLinks : []),
          { to: '/market/buy-orders', label: t('buyOrders.title') },
          { to: '/market/listings', label: t('myListings') },
        ]}
      />
      <Routes>
        <Route index element={<Browse />} />
        {hasHeroes && <Route path="heroes" element={<HeroesForSale />} />}
        {hasHeroes && <Route path="rentals" element={<Rentals />} />}
        <Route path="buy-orders" element={<BuyOrders />} />
        <Route path="shops/:sellerId" element={<Shop />} />
        <Route element={<Guard access="player" />}>
          <Route path="listings" element={<MyListings />} />
        </Route>
        <Route path="*" element={<Navigate to="/market" replace />} />
      </Routes>
    </Page>
  );
}
