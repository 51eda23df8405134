/** The sum for each id, without those that come to nothing. */
export function tally(amounts: Iterable<readonly [id: string, amount: number]>) {
  const sums = new Map<string, number>();
  for (const [id, amount] of amounts) if (amount !== 0) sums.set(id, (sums.get(id) ?? 0) + amount);
  return Object.fromEntries(sums);
}
