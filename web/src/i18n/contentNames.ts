/** From a name as the operator wrote it to the name in one language. */
export type NameTable = ReadonlyMap<string, string>;

const NAME_KEYS = new Set(['name', 'itemName', 'description']);
/** What a check hashes or compares must stay as the server sent it. */
const EVIDENCE_KEYS = new Set(['proof', 'fairness', 'manifest', 'translations']);
/** As in `3 x Rubi` and `Espada de Ferro [3]`. */
const DECORATED = /^(\d+ x )?(.+?)( \[\d+\])?$/;

function translateName(written: string, table: NameTable) {
  const [, quantity = '', name = written, subLevel = ''] = DECORATED.exec(written) ?? [];
  return table.get(written) ?? quantity + (table.get(name) ?? name) + subLevel;
}

/** A hero, a hero's label and a shop have a `name` too, and it is not the content's. */
const hasOwnName = (record: Record<string, unknown>) =>
  typeof record.level === 'number' || ('sellerId' in record && !('itemId' in record));

/** A copy of a reply in which every name of published content is translated. */
export function translateNames(value: unknown, table: NameTable): unknown {
  if (Array.isArray(value)) return value.map((each) => translateNames(each, table));
  if (typeof value !== 'object' || value === null) return value;
  const record = value as Record<string, unknown>;
  const translate = (key: string, field: unknown) => {
    if (EVIDENCE_KEYS.has(key) || (key === 'name' && hasOwnName(record))) return field;
    return typeof field === 'string' && NAME_KEYS.has(key)
      ? translateName(field, table)
      : translateNames(field, table);
  };
  return Object.fromEntries(
    Object.entries(record).map(([key, field]) => [key, translate(key, field)]),
  );
}
