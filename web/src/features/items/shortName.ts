const HEAD = 20;
const TAIL = 36;

/** For a row of fixed height. It drops the middle, since names differ most at their ends. */
export function shortName(name: string) {
  const letters = Array.from(name);
  if (letters.length <= HEAD + TAIL + 1) return name;
  return `${letters.slice(0, HEAD).join('')}…${letters.slice(-TAIL).join('')}`;
}
