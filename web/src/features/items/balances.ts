import { useUses, type Mechanic } from '@/api/mechanics';
import type { Schemas } from '@/api/types';
import { CURRENCIES } from './taxonomy';
import { isCredits } from './terms';

type Wallet = Schemas['Me']['wallet'];

const SPENT_IN: Record<(typeof CURRENCIES)[number], Mechanic[]> = {
  gold: ['crafting'],
  diamonds: ['crafting'],
  creditsCents: ['slot', 'cashOut'],
};

function balanceOf(wallet: Wallet, currency: string) {
  if (isCredits(currency)) return wallet.creditsCents;
  if (currency === 'gold' || currency === 'diamonds') return wallet[currency];
  return wallet.currencies[currency] ?? 0;
}

/** The studio's currencies, then each built-in one that the player holds or the game is built on. */
export function useBalances(wallet: Wallet | undefined): [currency: string, amount: number][] {
  const uses = useUses();
  if (!wallet) return [];
  const builtIn = CURRENCIES.filter((each) => wallet[each] !== 0 || SPENT_IN[each].some(uses));
  return [...Object.keys(wallet.currencies), ...builtIn].map((currency) => [
    currency,
    balanceOf(wallet, currency),
  ]);
}
