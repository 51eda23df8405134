import { z } from 'zod';
import { defineChecker, whole } from '../checker';
import { tally } from '../tally';

export const MAX_TIMES = 100;

const bundle = z.object({
  currencies: z.record(z.string(), whole).optional(),
  items: z.array(z.object({ itemId: z.string(), quantity: whole.nullish() })).optional(),
});

const draws = z.object({
  odds: z.array(z.object({ weight: whole, give: bundle })),
  outcomes: z.array(whole).min(1).max(MAX_TIMES),
});

/** How much of each currency and item some bundles hold together. */
export const goodsTally = (bundles: readonly z.infer<typeof bundle>[]) => ({
  currencies: tally(bundles.flatMap(({ currencies = {} }) => Object.entries(currencies))),
  items: tally(
    bundles.flatMap(({ items = [] }) =>
      items.map(({ itemId, quantity }) => [itemId, quantity ?? 1]),
    ),
  ),
});

/** All that an exchange's proof says came out. */
export function provenGoods(proof: unknown) {
  const { odds, outcomes } = draws.parse(proof);
  const given = outcomes.map((position) => bundle.parse(odds[position]?.give));
  return { times: outcomes.length, ...goodsTally(given) };
}

export default defineChecker(draws, async ({ odds, outcomes: { length } }, dice) => {
  const outcomes = [];
  while (outcomes.length < length) outcomes.push(odds.indexOf(await dice.pick(odds)));
  return { outcomes };
});
