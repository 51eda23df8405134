import { t } from 'i18next';
import { lookUp } from '..';
import { basisPoints, money, number, percent } from '../format';

const UPGRADE_RANGE = 100_000;
const IN_UPGRADE_RANGE = /^upgrade\.(houseEdge|m..Threshold)$/;
const IN_BASIS_POINTS = /Bp$|\b(fee|goldTax|fusionChance|godStoneBonus|(drops|bossDrops)\.[\w-]+)$/;
const IN_CENTS = /Cents( x quantity)?$|\bcurrencies\.credits$/;

/** What the operator's own ids come after. They are shown as they are. */
// prettier-ignore
const BY_ID = new Set([
  'affixes', 'bossDrops', 'classes', 'currencies', 'difficulties', 'drops', 'dropTables', 'events',
  'exchanges', 'items', 'itemTypes', 'lootBoxes', 'metadata', 'monsters', 'names', 'pets', 'products',
  'rarities', 'runes', 'skills', 'stages', 'translations',
]);
/** A bundle's own currencies go by their ids, and these by their labels. */
const BUILT_IN_CURRENCIES = new Map([
  ['gold', 'gold'],
  ['diamonds', 'diamonds'],
  ['credits', 'creditsCents'],
]);
/** What the game's own names come after, and where those are kept. */
const BY_GAME_NAME: Partial<Record<string, string>> = {
  attributes: 'attribute',
  base: 'attribute',
  bonus: 'attribute',
  perLevel: 'attribute',
  qualities: 'quality',
  synthesis: 'type',
  vocations: 'vocation',
};

/** A position in a list is a step too: `waves[2].front` has three. */
export const stepsOf = (path: string) => path.split(/\.|(?=\[\d+\])/);

export function stepName(step: string, parent = '') {
  const index = /^\[(\d+)\]$/.exec(step)?.[1];
  if (index) return `#${Number(index) + 1}`;
  const builtIn = parent === 'currencies' && BUILT_IN_CURRENCIES.get(step);
  if (builtIn) return lookUp(`name.${builtIn}`, ['fields']);
  if (BY_ID.has(parent)) return step;
  const group = BY_GAME_NAME[parent];
  if (group) return lookUp(`${group}.${step}`, ['items']) ?? step;
  return lookUp(`name.${step.replace('pet slots', 'petSlots')}`, ['fields']);
}

/** The label of a field in a request or in content, unless it is one that no form shows. */
export function fieldName(path: string): string | undefined {
  if (path.endsWith(' x quantity')) return t('fields:total');
  const [, counted, inner] =
    /^the (?:(number) (?:of [a-z ]+ in|of|in)|\w+ in) (.+)$/.exec(path) ?? [];
  if (inner) {
    const what = fieldName(inner);
    return what && counted ? t('fields:howMany', { what }) : what;
  }
  const steps = stepsOf(path);
  const names = steps.map((step, index) => {
    // An id or a translated name may have dots of its own.
    const isUnderId = steps.slice(0, index).some((earlier) => BY_ID.has(earlier));
    return stepName(step, steps[index - 1]) ?? (isUnderId ? step : undefined);
  });
  return names.includes(undefined) ? undefined : names.join(' › ');
}

/** A field's number, in the unit that its form shows. */
export function fieldAmount(path: string, value: number) {
  if (IN_CENTS.test(path)) return money(value);
  if (IN_BASIS_POINTS.test(path)) return basisPoints(value);
  if (IN_UPGRADE_RANGE.test(path)) return percent(value / UPGRADE_RANGE);
  return number(path.endsWith('Tenths') ? value / 10 : value);
}
