/** From half the asking price to just under it. The cheapest listings leave no room for an offer. */
export function offerRange(askedCents: number, minPriceCents: number) {
  const least = Math.max(Math.ceil(askedCents / 2), minPriceCents);
  const most = askedCents - 1;
  return least <= most ? { least, most } : undefined;
}

export type OfferRange = NonNullable<ReturnType<typeof offerRange>>;
