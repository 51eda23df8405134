/** Some units, and the price of all of them. */
export interface Lot {
  price: number;
  quantity: number;
}

/** Rounded up, as the server does. The product can pass what a float holds exactly. */
export function priceOfPart({ price, quantity }: Lot, units: number) {
  const whole = BigInt(quantity);
  return Number((BigInt(price) * BigInt(units) + whole - 1n) / whole);
}

/** A part, and what it leaves, must each be worth the least that a listing may ask. */
export function canBuyPart(lot: Lot, units: number, leastPrice: number) {
  if (units >= lot.quantity) return units === lot.quantity;
  const price = priceOfPart(lot, units);
  return price >= leastPrice && lot.price - price >= leastPrice;
}
