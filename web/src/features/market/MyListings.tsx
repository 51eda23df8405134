import { Tag } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { useMe, usePaged } from '@/api/queries';
import { Async, Button, Empty, Paged, Panel } from '@/ui';
import { AccountLink } from './AccountLink';
import { MyListingRow } from './MyListingRow';
import { SellDialog } from './selling/SellDialog';
import { ShopName } from './ShopName';
import { useChoice } from './useChoice';
import { useSellerTerms } from './useSellerTerms';

export function MyListings() {
  const { t } = useTranslation('market');
  const [selling, sell] = useChoice('sell');
  const me = useMe();
  const terms = useSellerTerms();
  const list = usePaged(
    ['my-listings'],
    (cursor) => api.GET('/api/market/my-listings', { params: { query: { cursor } } }),
    (page) => page.listings,
    { polls: true },
  );
  return (
    <div className="columns">
      <Panel
        title={t('myListings')}
        note={
          me.data &&
          terms &&
          t('slots', { used: me.data.market.activeListings, slots: terms.maxListings })
        }
        actions={
          <Button variant="primary" icon={Tag} onClick={() => sell('')}>
            {t('sell.title')}
          </Button>
        }
      >
        <Paged list={list} empty={<Empty art="scales">{t('noneListed')}</Empty>}>
          {(listings) => (
            <ul className="list">
              {listings.map((listing) => (
                <MyListingRow key={listing.id} listing={listing} />
              ))}
            </ul>
          )}
        </Paged>
      </Panel>
      <div className="stack">
        <Panel title="Mercado Pago">
          <AccountLink />
        </Panel>
        <Async query={me}>{({ playerId }) => <ShopName sellerId={playerId} />}</Async>
      </div>
      {selling !== null && <SellDialog chosenId={selling} onChoose={sell} onClose={() => sell()} />}
    </div>
  );
}
