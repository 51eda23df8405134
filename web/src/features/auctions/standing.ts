import type { Schemas } from '@/api/types';

export type Standing = keyof Texts['auctions']['standing'];

type Facts = Pick<Schemas['Auction'], 'status' | 'sellerId' | 'highestBidderId'>;

/** What an auction means for one player. An open one means nothing to an onlooker. */
export function standingIn(
  { status, sellerId, highestBidderId }: Facts,
  playerId: string | undefined,
  hasBid: boolean,
): Standing | undefined {
  const isHighest = playerId !== undefined && highestBidderId === playerId;
  if (status === 'sold' && isHighest) return 'won';
  if (status === 'sold' && hasBid) return 'lost';
  if (status !== 'open') return status;
  if (sellerId === playerId) return 'yours';
  if (isHighest) return 'leading';
  return hasBid ? 'outbid' : undefined;
}

export const TONES = {
  yours: 'neutral',
  leading: 'good',
  outbid: 'warn',
  won: 'good',
  lost: 'neutral',
  sold: 'good',
  unsold: 'neutral',
  cancelled: 'neutral',
  void: 'warn',
} as const;
