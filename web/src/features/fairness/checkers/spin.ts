import { z } from 'zod';
import { whole, type Checker } from '../checker';
import { Dice, sha256 } from '../dice';
import { canonical, compare, compareFields } from '../finding';
import { evaluate, type Ticket } from '../grids';

const POOL_ID_DIGITS = 32;
const pays = z.array(whole).length(7);
const ticket = { winTenths: whole, freeSpins: z.boolean() };

const inputs = z.object({
  serverSeed: z.string(),
  clientSeed: z.string(),
  nonce: whole,
  poolId: z.string(),
  lane: whole,
  book: whole,
  serial: whole.min(1),
  ...ticket,
  grids: z.array(z.string().regex(/^[\da]{30}$/)),
  previousChain: z.string(),
  widenedTo: whole.min(1).optional(),
  remaining: z.object({ unsold: whole, prizes: z.array(whole) }).nullish(),
  // Loose, because the pool's id is the hash of every field.
  manifest: z.looseObject({
    betCents: whole,
    tickets: whole,
    lanes: whole,
    maxLanes: whole.optional(),
    allowMaxMultiplier: z.boolean(),
    paytable: z.strictObject({ Princesa: pays, Flor: pays, Cristal: pays, Moeda: pays }),
    prizes: z.array(z.strictObject({ ...ticket, count: whole })),
  }),
});

/** Walks the counts in the manifest's order. Past them lie the losing tickets. */
function ticketAt(index: number, prizes: Ticket[], counts: number[]): Ticket {
  let left = index;
  const prize = prizes.find((_, place) => (left -= counts[place] ?? 0) < 0);
  return { winTenths: prize?.winTenths ?? 0, freeSpins: prize?.freeSpins ?? false };
}

/** The width itself if the pool's terms allow it: a power of two, or the most that they do. */
function allowedWidth(width: number, terms: { lanes: number; maxLanes?: number | undefined }) {
  const widened = Math.min(2 ** Math.ceil(Math.log2(width)), terms.maxLanes ?? terms.lanes);
  return Math.max(widened, terms.lanes);
}

const check: Checker = async (proof, dice) => {
  const { manifest, serial, grids, remaining, winTenths, freeSpins, ...round } =
    inputs.parse(proof);
  const stated = { winTenths, freeSpins };
  const unsold = manifest.tickets - (serial - 1);
  const drawnLane = await dice.below(manifest.lanes);
  const index = await dice.below(unsold);
  const widenedLane = round.widenedTo && (await new Dice(round).below(round.widenedTo));
  const link = [
    round.previousChain,
    serial,
    await sha256(round.serverSeed),
    round.nonce,
    index,
    grids.join(''),
    round.clientSeed,
  ];
  return [
    ...compareFields(proof, {
      poolId: (await sha256(canonical(manifest))).slice(0, POOL_ID_DIGITS),
      drawnLane,
      ...(round.widenedTo && {
        widenedTo: allowedWidth(round.widenedTo, manifest),
        widenedLane,
      }),
      // Only the manifest's own lanes take rounds that a finished lane passes on.
      ...(round.lane >= manifest.lanes && { lane: widenedLane ?? drawnLane }),
      index,
      winCents: Math.floor((manifest.betCents * winTenths) / 10),
      ...(serial === 1 && {
        previousChain: await sha256(`${round.poolId}:${round.lane}:${round.book}`),
      }),
      chain: await sha256(link.join(':')),
      ticketCheck: remaining ? 'passed' : 'pending',
      ...(remaining && { remaining: { unsold } }),
    }),
    compare('gridsPay', stated, evaluate(grids, manifest)),
    ...(remaining
      ? [compare('ticket', stated, ticketAt(index, manifest.prizes, remaining.prizes))]
      : []),
  ];
};
export default check;
