type Marks = readonly [thousands: string, decimal: string];

const PORTUGUESE: Marks = ['.', ','];
const ENGLISH: Marks = [',', '.'];
const MOST_WHOLE_DIGITS = 13;

function read(typed: string, [thousands, decimal]: Marks) {
  const grouped = String.raw`[1-9]\d{0,2}(?:[${thousands}\s]\d{3})+`;
  const [, whole, fraction = ''] =
    new RegExp(String.raw`^(\d+|${grouped})(?:[${decimal}](\d{1,2}))?$`).exec(typed) ?? [];
  const digits = whole?.replace(/\D/g, '');
  if (!digits || digits.length > MOST_WHOLE_DIGITS) return undefined;
  return Number(digits + fraction.padEnd(2, '0'));
}

/**
 * A typed number in hundredths, without going through a float. The other language's marks are taken
 * where they can mean only one thing. `1,000` in Portuguese could be one or a thousand.
 */
export function parseHundredths(text: string, locale: string): number | 'ambiguous' | undefined {
  const [own, other] = locale.startsWith('pt') ? [PORTUGUESE, ENGLISH] : [ENGLISH, PORTUGUESE];
  const typed = text.trim();
  return (
    read(typed, own) ?? (/^[1-9]\d{0,2}[.,]\d{3}$/.test(typed) ? 'ambiguous' : read(typed, other))
  );
}
