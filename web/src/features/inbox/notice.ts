// The service worker uses this too, so it must not need a page.
import type { Schemas } from '@/api/types';

/** A pushed notice does not name its sender. */
export type Notice = Schemas['Notice'] & Pick<Schemas['Notification'], 'text' | 'fromName'>;
type Wording = Pick<Texts['inbox'], 'notice' | 'gift' | 'messageFrom'>;
/** Names one of the studio's currencies. */
type NameOf = (currency: string) => string;

export const LANGUAGE_CACHE = 'forja-language';
export const LANGUAGE_PATH = '/language';
export const NAMES_PATH = '/names';
export const CURRENCIES_PATH = '/currencies';

const fill = (template: string, values: Partial<Record<string, string>>) =>
  template.replace(/{{(\w+)}}/g, (_, name: string) => values[name] ?? '');

const money = (cents: number | null | undefined, locale: string) =>
  ((cents ?? 0) / 100).toLocaleString(locale, { style: 'currency', currency: 'BRL' });

function giftOf(notice: Notice, { gift }: Wording, locale: string) {
  const counted = (what: 'gold' | 'diamonds' | 'days' | 'otherItems') => {
    const count = notice[what];
    const template = gift[what][count === 1 ? 'one' : 'many'];
    return count ? fill(template, { amount: count.toLocaleString(locale) }) : undefined;
  };
  const parts = [
    counted('gold'),
    counted('diamonds'),
    notice.amountCents ? fill(gift.credits, { amount: money(notice.amountCents, locale) }) : null,
    counted('days'),
    notice.itemName,
    counted('otherItems'),
  ];
  const named = parts.filter((part) => typeof part === 'string');
  // A notice does not carry the studio's own currencies.
  return new Intl.ListFormat(locale).format(named) || gift.unnamed;
}

function priceOf(notice: Notice, { gift }: Wording, locale: string, nameOf: NameOf) {
  const { currency, price, amountCents } = notice;
  if (!currency) return money(amountCents, locale);
  const amount = (price ?? 0).toLocaleString(locale);
  return currency === 'gold' ? fill(gift.gold.many, { amount }) : `${amount} ${nameOf(currency)}`;
}

function templateOf({ kind, fromStaff, fromName }: Notice, wording: Wording) {
  if (kind === 'message' && fromStaff) return wording.messageFrom.staff;
  if (kind === 'message' && fromName) return wording.messageFrom.player;
  const templates: Partial<Record<string, string>> = wording.notice;
  return templates[kind];
}

/** A broadcast, or a kind too new to have a wording, keeps the server's words. */
export function wordsOf(notice: Notice, wording: Wording, locale: string, nameOf: NameOf) {
  const template = templateOf(notice, wording);
  if (!template) return notice.text;
  return fill(template, {
    item: notice.itemName ?? '',
    name: notice.fromName ?? '',
    amount: money(notice.amountCents, locale),
    price: priceOf(notice, wording, locale, nameOf),
    fee: money(notice.feeCents, locale),
    gold: (notice.gold ?? 0).toLocaleString(locale),
    gift: giftOf(notice, wording, locale),
  });
}

const ADDRESSES: Partial<Record<Notice['kind'], string>> = {
  relinkNeeded: '/market/listings',
  cashOutPaid: '/cash-outs',
  cashOutRejected: '/cash-outs',
  buyOrderFilled: '/inventory',
  buyOrderExpired: '/market/buy-orders',
  offerReceived: '/market/offers',
  offerDeclined: '/market/offers',
  auctionWon: '/inventory',
  auctionUnsold: '/inventory',
  heroRented: '/market/rentals',
  granted: '/ledger',
  heroReturned: '/heroes',
};

/** These tell of somebody else's listing. */
const FOR_BUYERS: Notice['kind'][] = ['buyOrderMatched', 'watchedItemListed'];

/** The screen that a notice is about. */
export function addressOf({ kind, orderId, listingId, auctionId, fromPlayerId }: Notice) {
  if (kind === 'message' && fromPlayerId) return `/inbox/messages/${fromPlayerId}`;
  if (orderId) return `/orders/${orderId}`;
  if (auctionId && !ADDRESSES[kind]) return `/market/auctions?auction=${auctionId}`;
  if (listingId && FOR_BUYERS.includes(kind)) return `/market?listing=${listingId}`;
  return ADDRESSES[kind] ?? (listingId ? '/market/listings' : undefined);
}
