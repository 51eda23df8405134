import { locale } from '.';

const formats = new Map<string, Intl.NumberFormat>();

// Making a formatter costs far more than using one, and long lists format on every scroll.
function format(value: number, options: Intl.NumberFormatOptions) {
  const key = locale() + JSON.stringify(options);
  const formatter = formats.get(key) ?? new Intl.NumberFormat(locale(), options);
  formats.set(key, formatter);
  return formatter.format(value);
}

export const money = (cents: number) => format(cents / 100, { style: 'currency', currency: 'BRL' });
/** A share of a price, which may be a fraction of a centavo. */
export const moneyEach = (cents: number) =>
  format(cents / 100, {
    style: 'currency',
    currency: 'BRL',
    maximumFractionDigits: cents < 100 ? 4 : 2,
  });
export const number = (value: number) => format(value, { maximumFractionDigits: 2 });
export const compact = (value: number) =>
  format(value, value < 100_000 ? {} : { notation: 'compact', maximumFractionDigits: 1 });
export const percent = (fraction: number) =>
  format(fraction, { style: 'percent', maximumFractionDigits: 3 });
export const basisPoints = (points: number) => percent(points / 10_000);
export const dateTime = (at: string | number) =>
  new Date(at).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
/** As in "in 5 minutes", rounded up. */
export function fromNow(seconds: number) {
  const relative = new Intl.RelativeTimeFormat(locale());
  if (seconds < 60) return relative.format(seconds, 'second');
  const minutes = Math.ceil(seconds / 60);
  if (minutes < 120) return relative.format(minutes, 'minute');
  return relative.format(Math.ceil(minutes / 60), 'hour');
}
export const time = (at: string | number) =>
  new Date(at).toLocaleTimeString(locale(), { timeStyle: 'short' });
export const day = (at: string | number) =>
  new Date(at).toLocaleDateString(locale(), { day: 'numeric', month: 'short' });
