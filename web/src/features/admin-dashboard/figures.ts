import type { Mechanic } from '@/api/mechanics';
import type { Schemas } from '@/api/types';
import { todayInSaoPaulo } from '@/features/admin/saoPaulo';
import { money, number } from '@/i18n/format';

export type Figure = keyof Texts['admin-dashboard']['figure'];

/** Each chart's figures share a unit. */
export const CHARTS = {
  revenue: ['storeSalesCents', 'feesCents', 'refundsCents'],
  volume: ['marketSalesCents', 'spinStakesCents'],
  activity: ['registrations', 'marketSales', 'upgrades', 'fusions', 'spins'],
  gold: ['goldMinted', 'goldBurnt'],
  diamonds: ['diamondsMinted', 'diamondsBurnt'],
  credits: ['creditsMintedCents', 'creditsBurntCents'],
  copies: ['copiesMinted', 'copiesBurnt'],
} as const satisfies Record<string, readonly Figure[]>;

/** A game without the mechanic has no such figure. */
export const MECHANIC_OF: Partial<Record<Figure, Mechanic>> = {
  storeSalesCents: 'market',
  feesCents: 'market',
  refundsCents: 'market',
  marketSales: 'market',
  marketSalesCents: 'market',
  spins: 'slot',
  spinStakesCents: 'slot',
  upgrades: 'upgrade',
  fusions: 'crafting',
};

export const isMoney = (figure: Figure) => figure.endsWith('Cents');
export const formatOf = (figure: Figure) => (isMoney(figure) ? money : number);

const DAY_MS = 86_400_000;

/** The server leaves out quiet days, which a chart has to show as gaps. */
export function everyDay(active: Schemas['Day'][], count: number): Schemas['Day'][] {
  const byDate = new Map(active.map(({ date, figures }) => [date, figures]));
  const last = Math.max(...[todayInSaoPaulo(), ...byDate.keys()].map((date) => Date.parse(date)));
  return Array.from({ length: count }, (_, index) => {
    const date = new Date(last - (count - 1 - index) * DAY_MS).toISOString().slice(0, 10);
    return { date, figures: byDate.get(date) ?? {} };
  });
}
