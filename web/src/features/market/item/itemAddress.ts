import type { Quality } from '@/api/types';
import type { PricedIn } from '../price/price';

export function itemAddress(
  itemId: string,
  { currency, quality }: { currency?: PricedIn; quality?: Quality } = {},
) {
  const search = new URLSearchParams({
    ...(currency && { currency }),
    ...(quality && { quality }),
  });
  return `/market/items/${encodeURIComponent(itemId)}${search.size > 0 ? '?' : ''}${search.toString()}`;
}
