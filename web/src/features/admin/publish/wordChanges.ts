import { t } from 'i18next';
import type { Schemas } from '@/api/types';
import { lookUp } from '@/i18n';
import { fieldAmount, fieldName, stepName, stepsOf } from '@/i18n/fields';
import { dateTime } from '@/i18n/format';

/** The fields whose values have names, and where those are kept. */
const VALUE_NAMES: Partial<Record<string, string>> = {
  attribute: 'attribute',
  branch: 'branch',
  equipment: 'quality',
  favouredBy: 'attribute',
  kind: 'kind',
  per: 'exchange.per',
  quality: 'quality',
  starterVocation: 'vocation',
  type: 'type',
  vocation: 'vocation',
};

const TIMES = ['startsAt', 'endsAt'];

function wordParts(path: string, whole: object) {
  if (Array.isArray(whole)) return whole.map((each, index) => wordPart(`${path}[${index}]`, each));
  return Object.entries(whole)
    .filter(([, value]) => value != null)
    .map(
      ([key, value]) =>
        `${stepName(key, stepsOf(path).at(-1)) ?? key}: ${wordPart(`${path}.${key}`, value)}`,
    );
}

function wordPart(path: string, value: unknown): string {
  const words = wordValue(path, value);
  return typeof value === 'object' ? `(${words})` : words;
}

export function wordValue(path: string, value: unknown): string {
  if (typeof value === 'number') return fieldAmount(path, value);
  if (typeof value === 'boolean') return t(value ? 'admin:yes' : 'admin:no');
  if (typeof value === 'string') {
    const field = stepsOf(path).at(-1) ?? '';
    if (TIMES.includes(field)) return dateTime(value);
    const group = VALUE_NAMES[field];
    return (group && lookUp(`${group}.${value}`, ['items', 'admin-content'])) ?? value;
  }
  return (value ? wordParts(path, value).join('; ') : '') || '–';
}

function wordChange({ field, from, to }: Schemas['FieldChange']) {
  const place = fieldName(field) ?? field;
  const [old, now] = [from, to].map((json) => wordValue(field, JSON.parse(json ?? 'null')));
  if (from == null) return t('admin:publish.added', { place, value: now });
  if (to == null) return t('admin:publish.removed', { place, value: old });
  return `${place}: ${old} → ${now}`;
}

/** A publication's changes in the reader's language. An old one has only its English `lines`. */
export const wordChanges = (details: Schemas['FieldChange'][], lines: string[]) =>
  details.length > 0 ? details.map(wordChange) : lines;
