import { useRules } from '@/features/items/queries';

/** What a listing can be priced in besides reais: nothing that money buys. The server decides for itself. */
export function useTradableCurrencies() {
  const rules = useRules().data;
  const products = Object.values(rules?.market?.products ?? {});
  const own = Object.entries(rules?.currencies ?? {})
    .filter(([, { purchasable, tradable }]) => !purchasable && tradable !== false)
    .map(([id]) => id)
    .filter((id) => !products.some(({ currencies }) => currencies?.[id]));
  return [...own, 'gold'];
}
