/** From a name as the operator wrote it to the name in one language. */
export type NameTable = ReadonlyMap<string, string>;

const NAME_KEYS = new Set(['name', 'itemName', 'description']);
/** What a check hashes or compares must stay as the server sent it. */
const EVIDENCE_KEYS = new Set(['proof', 'fairness', 'manifest', 'translations']);
/** Their keys are the studio's, and may be any word. */
const FREE_KEYS = new Set(['names', 'metadata']);
/** As in `3 x Rubi` and `Espada de Ferro [3]`. */
const DECORATED = /^(\d+ x )?(.+?)( \[\d+\])?$/;

function translateName(written: string, table: NameTable) {
  const [, quantity = '', name = written, subLevel = ''] = DECORATED.exec(written) ?? [];
  return table.get(written) ?? quantity + (table.get(name) ?? name) + subLevel;
}

/** The values under a language's tags: `pt` and `pt-BR` are both Portuguese. */
export const inLanguage = <Value>(byTag: Record<string, Value> | undefined, language: string) =>
  Object.entries(byTag ?? {})
    .filter(([tag]) => tag.split('-')[0] === language)
    .map(([, value]) => value);

interface Named {
  names?: Record<string, string> | null;
  qualityIndex?: number;
  /** A listing goes by the name of its copy. */
  item?: Named | null;
}

function nameOnItem(written: string, record: Named, language: string) {
  const { names, qualityIndex = 0 } = record.item ?? record;
  const [name] = inLanguage(names ?? {}, language);
  const subLevel = qualityIndex > 0 ? DECORATED.exec(written)?.[3] : undefined;
  return name && name + (subLevel ?? '');
}

/** A hero, a hero's label and a shop have a `name` too, and it is not the content's. */
const hasOwnName = (record: Record<string, unknown>) =>
  typeof record.level === 'number' || ('sellerId' in record && !('itemId' in record));

/**
 * A copy of a reply in which every name of published content is translated. An item's own name in
 * `language` comes before the table's.
 */
export function translateNames(value: unknown, table: NameTable, language = ''): unknown {
  if (Array.isArray(value)) return value.map((each) => translateNames(each, table, language));
  if (typeof value !== 'object' || value === null) return value;
  const record = value as Record<string, unknown>;
  const translate = (key: string, field: unknown) => {
    if (EVIDENCE_KEYS.has(key) || FREE_KEYS.has(key)) return field;
    if (typeof field !== 'string' || !NAME_KEYS.has(key))
      return translateNames(field, table, language);
    if (key !== 'name') return translateName(field, table);
    if (hasOwnName(record)) return field;
    return nameOnItem(field, record, language) ?? translateName(field, table);
  };
  return Object.fromEntries(
    Object.entries(record).map(([key, field]) => [key, translate(key, field)]),
  );
}
