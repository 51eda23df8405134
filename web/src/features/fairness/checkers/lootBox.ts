import { z } from 'zod';
import { defineChecker, whole } from '../checker';
import { drawEquipment, forgeOdds } from '../equipment';
import { tally } from '../tally';

const MAX_OPENED = 10;

const reward = z.union([
  z.strictObject({ equipment: z.string() }),
  z.strictObject({ item: z.string() }),
  z.strictObject({ gold: whole }),
  z.strictObject({ diamonds: whole }),
  z.strictObject({ stack: z.object({ itemId: z.string(), quantity: whole }) }),
  z.strictObject({ currency: z.object({ id: z.string(), amount: whole }) }),
]);
const affixes = z.array(z.object({ id: z.string(), value: whole }));

const opening = z.object({
  odds: z.object({
    rewards: z.array(z.object({ weight: whole, reward })),
    forging: z.record(z.string(), forgeOdds),
  }),
  loot: z
    .array(z.object({ reward: whole, forged: z.object({ itemId: z.string(), affixes }).nullish() }))
    .min(1)
    .max(MAX_OPENED),
});

interface Piece {
  itemId: string;
  quality?: string;
  affixes?: z.infer<typeof affixes>;
  quantity?: number;
}

interface Haul {
  boxes: number;
  currencies: [id: string, amount: number][];
  pieces: Piece[];
}

/** A haul in a form that can be compared, whatever the order of its pieces. */
export function lootTally(
  { boxes, currencies, pieces }: Haul,
  rewards: readonly { reward: object }[],
) {
  // A proof does not say the quality of an item that comes as the catalog describes it.
  const isPlain = (id: string) =>
    rewards.some(({ reward }) => 'item' in reward && reward.item === id);
  const describe = ({ itemId, quality, affixes = [], quantity }: Piece) =>
    [
      itemId,
      ...(quantity || isPlain(itemId) ? [] : [quality]),
      ...affixes.map(({ id, value }) => `${id}+${value}`),
    ].join(' ');
  return {
    boxes,
    currencies: tally(currencies),
    pieces: tally(pieces.map((piece) => [describe(piece), piece.quantity ?? 1])),
  };
}

/** All that an opening's proof says came out. */
export function provenLoot(proof: unknown) {
  const { odds, loot } = opening.parse(proof);
  const haul: Haul = { boxes: loot.length, currencies: [], pieces: [] };
  for (const { reward: position, forged } of loot) {
    const won = odds.rewards[position]?.reward;
    if (!won) throw new RangeError('there is no such reward');
    if ('gold' in won) haul.currencies.push(['gold', won.gold]);
    else if ('diamonds' in won) haul.currencies.push(['diamonds', won.diamonds]);
    else if ('currency' in won) haul.currencies.push([won.currency.id, won.currency.amount]);
    else if ('stack' in won) haul.pieces.push(won.stack);
    else if ('item' in won) haul.pieces.push({ itemId: won.item });
    else if (forged) haul.pieces.push({ ...forged, quality: won.equipment });
  }
  return lootTally(haul, odds.rewards);
}

export default defineChecker(opening, async ({ odds, loot: { length } }, dice) => {
  const loot = [];
  while (loot.length < length) {
    const drawn = await dice.pick(odds.rewards);
    const forged =
      'equipment' in drawn.reward
        ? await drawEquipment(forgeOdds.parse(odds.forging[drawn.reward.equipment]), dice)
        : null;
    loot.push({ reward: odds.rewards.indexOf(drawn), forged });
  }
  return { loot };
});
