import type { Schemas } from '@/api/types';
import type { Status } from '@/features/hunt/queries';

/** A hunt may be started, claimed or stopped on another device. */
export const HUNT_FRESH_MS = 10 * 60_000;

const SALES: Schemas['NoticeKind'][] = ['itemSold', 'listingSold', 'auctionSold'];

type Listed = Pick<Schemas['Notification'], 'id' | 'kind' | 'read'>;
type Reading = Pick<Status, 'receivedAt'> & {
  hunt?: Pick<Schemas['Hunt'], 'at' | 'earnsUntil'> | null;
};

/** The sales that the player has neither read of nor been told of. */
export const untoldSales = <Notice extends Listed>(notices: Notice[], toldIds: readonly string[]) =>
  notices.filter(({ id, kind, read }) => SALES.includes(kind) && !read && !toldIds.includes(id));

const earningMs = ({ at, earnsUntil }: NonNullable<Reading['hunt']>) =>
  Date.parse(earnsUntil) - Date.parse(at);

/** When the hunt stopped earning, if the server said that it had. Each full hunt has its own. */
export const fullSince = ({ hunt }: Reading) =>
  hunt && earningMs(hunt) <= 0 ? hunt.earnsUntil : undefined;

/** Whether a reading is old, or the hunt should have become full since. Only the server can say so. */
export function isHuntDue(reading: Reading, now: number) {
  const ageMs = now - reading.receivedAt;
  const leftMs = reading.hunt ? earningMs(reading.hunt) : 0;
  return ageMs >= HUNT_FRESH_MS || (leftMs > 0 && ageMs >= leftMs);
}
