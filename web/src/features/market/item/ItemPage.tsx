import { useQuery } from '@tanstack/react-query';
import { Gavel } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { useUses } from '@/api/mechanics';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { ItemIcon, ItemTraits } from '@/features/items/ItemIcon';
import { lookOfCatalogItem } from '@/features/items/look';
import { useCatalogItem } from '@/features/items/queries';
import { WatchItem } from '@/features/watches/WatchItem';
import { Async, ButtonLink, Empty, Panel } from '@/ui';
import { PlaceOrder } from '../buy-orders/PlaceOrder';
import { Wanted } from '../buy-orders/Wanted';
import { CurrencyFilter } from '../filters/CurrencyFilter';
import { FilterSelect } from '../filters/FilterSelect';
import { useFilter, useFilterValues } from '../filters/useFilter';
import { ListingCards } from '../ListingCards';
import { HintFacts } from '../price/HintFacts';
import { hintsQuery } from '../price/hints';
import { PriceHistory } from '../PriceHistory';
import { useListings } from '../useListings';
import { stacks } from './stacks';

function ItemMarket({ item }: { item: Schemas['CatalogItem'] }) {
  const { t } = useTranslation(['market', 'items']);
  const playerId = usePlayerId();
  const itemId = item.id;
  const isStack = stacks(item);
  const { currency, quality: chosenQuality } = useFilter();
  const qualities = useFilterValues().quality;
  const quality = isStack ? undefined : chosenQuality;
  const list = useListings({ itemId, quality, currency, sort: 'cheapestEach', limit: 12 });
  // Prices are kept by quality, so "all" shows those of the item's own.
  const priced = { itemId, currency, quality: isStack ? undefined : (quality ?? item.quality) };
  const hints = useQuery(hintsQuery(priced));
  const look = { ...lookOfCatalogItem(item), quality: priced.quality };
  const isAuctioned = useUses()('auctions') && !isStack;
  const hasQualities = !isStack && qualities.length > 0;
  return (
    <>
      <div className="panel">
        <div className="item-line">
          <ItemIcon item={look} size="medium" />
          <div className="grow">
            <h2 className="market-item-name">{item.name}</h2>
            <ItemTraits item={look} />
          </div>
        </div>
        <div className="row market-spread">
          {hasQualities && (
            <FilterSelect
              name="quality"
              label={t('items:qualityLabel')}
              value={quality}
              values={qualities}
              nameOf={(quality) => t(`items:quality.${quality}`)}
            />
          )}
          <CurrencyFilter value={currency} />
          {playerId && <WatchItem itemId={itemId} currency={currency} />}
        </div>
      </div>
      <Panel
        title={t('item.forSale')}
        note={t('sort.cheapestEach')}
        actions={
          isAuctioned && (
            <ButtonLink
              to={`/market/auctions?item=${encodeURIComponent(itemId)}`}
              size="small"
              icon={Gavel}
            >
              {t('item.auctions')}
            </ButtonLink>
          )
        }
      >
        <ListingCards list={list} empty={<Empty art="scales">{t('noListings')}</Empty>} />
      </Panel>
      <div className="columns">
        <Panel
          title={t('item.prices')}
          note={hasQualities ? t(`items:quality.${priced.quality ?? 'common'}`) : t('hints.ofOne')}
        >
          <Async query={hints}>{(hints) => <HintFacts hints={hints} />}</Async>
          <PriceHistory {...priced} isStack={isStack} />
        </Panel>
        <Panel title={t('buyOrders.wanted')} actions={playerId && <PlaceOrder itemId={itemId} />}>
          <Wanted itemId={itemId} />
        </Panel>
      </div>
    </>
  );
}

export function ItemPage() {
  const { itemId = '' } = useParams();
  return <Async query={useCatalogItem(itemId)}>{(item) => <ItemMarket item={item} />}</Async>;
}
