import { Amount } from '@/features/items/Amount';
import { money } from '@/i18n/format';
import type { PricedIn } from './price';

export function PriceTag({ value, currency }: { value: number; currency: PricedIn }) {
  return (
    <span className="price">
      {currency ? <Amount currency={currency} value={value} /> : money(value)}
    </span>
  );
}
