import { isObject } from '@/features/admin/json';

type Patch = Record<string, unknown>;

/** One field of the rules, such as `monsters.lobo.gold`, and what an event puts there. */
export interface Override {
  path: string;
  value: unknown;
}

const childOf = (whole: unknown, key: string) =>
  isObject(whole) && Object.hasOwn(whole, key) ? whole[key] : undefined;

export const valueAt = (rules: unknown, path: string) => path.split('.').reduce(childOf, rules);

/** A key with a dot of its own cannot be a step of a path. */
const canSplit = (value: unknown): value is Patch =>
  isObject(value) &&
  Object.keys(value).length > 0 &&
  Object.keys(value).every((key) => !key.includes('.'));

/** Field by field, but for what the rules lack, such as a new exchange, which stays whole. */
export const toOverrides = (patch: Patch, rules: unknown, prefix = ''): Override[] =>
  Object.entries(patch).flatMap(([key, value]) => {
    const usual = childOf(rules, key);
    return canSplit(value) && (isObject(usual) || prefix === '')
      ? toOverrides(value, usual, `${prefix}${key}.`)
      : [{ path: prefix + key, value }];
  });

function withValue(whole: unknown, [key = '', ...rest]: string[], value: unknown): Patch {
  const inner = rest.length > 0 ? withValue(childOf(whole, key), rest, value) : value;
  return { ...(isObject(whole) && whole), [key]: inner };
}

export const toPatch = (overrides: Override[]) =>
  overrides.reduce<Patch>((patch, { path, value }) => withValue(patch, path.split('.'), value), {});

export const overlap = ({ path: first }: Override, { path: second }: Override) =>
  `${first}.`.startsWith(`${second}.`) || `${second}.`.startsWith(`${first}.`);
