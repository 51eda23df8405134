import { useTranslation } from 'react-i18next';
import { Empty } from '@/ui';
import { useDebounced } from '@/ui/useDebounced';
import { Filters } from './filters/Filters';
import { useFilter } from './filters/useFilter';
import { ListingCards } from './ListingCards';
import { useListings } from './useListings';

export function Browse({ sellerId, heroes }: { sellerId?: string; heroes?: true }) {
  const { t } = useTranslation('market');
  const { q, min, max, currency, sort, ...chosen } = useFilter(heroes);
  const words = useDebounced(q.trim()) || undefined;
  const range = currency
    ? { currency, minPrice: min, maxPrice: max }
    : { minPriceCents: min, maxPriceCents: max };
  const list = useListings({ ...chosen, ...range, q: words, sort, sellerId, heroes, limit: 24 });
  const isFiltered = [words, min, max, ...Object.values(chosen)].some((set) => set !== undefined);
  return (
    <>
      <Filters heroes={heroes} />
      <ListingCards
        list={list}
        empty={<Empty art="scales">{t(isFiltered ? 'noMatch' : 'noListings')}</Empty>}
      />
    </>
  );
}
