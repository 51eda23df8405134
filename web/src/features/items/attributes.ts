import type { Schemas } from '@/api/types';
import { lookUp } from '@/i18n';
import { basisPoints, number } from '@/i18n/format';

export const attributeName = (attribute: string) =>
  lookUp(`attribute.${attribute}`, ['items']) ?? attribute;
export const attributeValue = (attribute: string, value: number) =>
  (value < 0 ? '−' : '+') + (attribute.endsWith('Bp') ? basisPoints : number)(Math.abs(value));

export const effect = (attribute: string, amount: number) =>
  `${attributeName(attribute)} ${attributeValue(attribute, amount)}`;

export const bonusRows = (stats: Schemas['Stats']) =>
  Object.entries(stats).map(
    ([attribute, value]) => [attributeName(attribute), attributeValue(attribute, value)] as const,
  );

/** All that a copy gives, in a line. */
export const statsText = (stats: Schemas['Stats'] = {}) =>
  Object.entries(stats)
    .map(([attribute, amount]) => effect(attribute, amount))
    .join(' · ');

/** What changes when `next` takes the place of `worn`. */
export const statChanges = (next: Schemas['Stats'], worn: Schemas['Stats'] = {}) =>
  Object.keys({ ...next, ...worn })
    .map((attribute) => ({ attribute, change: (next[attribute] ?? 0) - (worn[attribute] ?? 0) }))
    .filter(({ change }) => change !== 0);
