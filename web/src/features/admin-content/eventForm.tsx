import { t } from 'i18next';
import { useId } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import type { Schemas } from '@/api/types';
import {
  checked,
  distinct,
  group,
  instant,
  line,
  list,
  mapped,
  type Field,
} from '@/features/admin/form';
import { Area, Input } from '@/features/admin/form/controls';
import { parseJson } from '@/features/admin/json';
import { wordValue } from '@/features/admin/publish/wordChanges';
import { fieldName } from '@/i18n/fields';
import { wholeNumber } from '@/ui/schemas';
import { overlap, toOverrides, toPatch, valueAt, type Override } from './eventChanges';
import type { Content } from './useContent';

type Rules = Content['rules'];
export type GameEvent = Schemas['Event'];

const MAX_OVERRIDES = 500;
const MAX_SUGGESTIONS = 50;
const MAX_SHOWN_CHARS = 160;
const MAX_PATH_CHARS = 256;
const PATH = /^[^.]+(\.[^.]+)*$/;
const AS_JSON = /^([[{"]|true$|false$|null$)/;
const AS_NUMBER = /^[-\d.,\s]+$/;

/** An event changes the mechanics' sections and the starter kit, and none of these. */
// prettier-ignore
const FIXED_SECTIONS = [
  'mechanics', 'currencies', 'rarities', 'itemTypes', 'classes', 'events', 'translations',
  'qualities', 'affixes', 'inventory', 'ads',
];

const pathsOf = (rules: Rules) =>
  toOverrides(rules, rules)
    .map(({ path }) => path)
    .filter((path) => !FIXED_SECTIONS.includes(path.replace(/\..*/, '')));

const useText = (name: string) => useWatch<Record<string, string>, string>({ name }).trim();

function PathInput({ name, paths }: { name: string; paths: string[] }) {
  const id = useId();
  const typed = useText(name);
  const suggested = paths.filter((path) => path.toLowerCase().includes(typed.toLowerCase()));
  return (
    <div className="admin-wide">
      <Input
        name={name}
        label={t('admin-content:event.field')}
        hint={(typed && fieldName(typed)) || t('admin-content:event.fieldHint')}
        list={id}
        spellCheck={false}
        autoCapitalize="none"
      />
      <datalist id={id}>
        {suggested.slice(0, MAX_SUGGESTIONS).map((path) => (
          <option key={path} value={path} label={fieldName(path)} />
        ))}
      </datalist>
    </div>
  );
}

/** As it is typed, and also in its unit where that differs: `500 (5%)`. */
function wordUsual(path: string, usual: unknown) {
  if (usual == null) return t('admin-content:event.isNew');
  const json = JSON.stringify(usual);
  const words = typeof usual === 'number' ? wordValue(path, usual) : json;
  const value = words === json || AS_NUMBER.test(words) ? json : `${json} (${words})`;
  return t('admin-content:event.usual', {
    value: value.length > MAX_SHOWN_CHARS ? `${value.slice(0, MAX_SHOWN_CHARS)}…` : value,
  });
}

function ValueInput({ name, rules }: { name: string; rules: Rules }) {
  const path = useText(name.replace(/value$/, 'path'));
  const isLong = /^[[{]/.test(useText(name));
  return (
    <Area
      name={name}
      label={t('admin-content:event.value')}
      hint={path && wordUsual(path, valueAt(rules, path))}
      rows={isLong ? 8 : 1}
      spellCheck={false}
    />
  );
}

/** A number is read as in any other form, since JSON would take the Portuguese `1.000` for one. */
const typedValue = z
  .string()
  .trim()
  .min(1, 'required')
  .transform((typed, context): unknown => {
    const isNumber = AS_NUMBER.test(typed);
    if (!isNumber && !AS_JSON.test(typed)) return typed;
    const value = isNumber ? wholeNumber('whole').safeParse(typed).data : parseJson(typed);
    if (value == null) context.addIssue(isNumber ? 'whole' : 'json');
    return value;
  });

function changes(rules: Rules) {
  const paths = pathsOf(rules);
  const path: Field<string> = {
    ...checked(line('', { max: MAX_PATH_CHARS }), (typed) => PATH.test(typed), 'path'),
    render: (name) => <PathInput {...{ name, paths }} />,
  };
  const value: Field<unknown> = {
    schema: typedValue,
    draft: (value) => (value == null ? '' : JSON.stringify(value, null, 2)),
    render: (name) => <ValueInput {...{ name, rules }} />,
  };
  const rows = list(
    {
      label: t('admin:changes'),
      each: t('admin-content:event.change'),
      hint: t('admin-content:event.changesHint'),
      min: 1,
      max: MAX_OVERRIDES,
    },
    group<Override>({ path, value }),
  );
  return mapped(distinct(rows, overlap, 'path'), toPatch, (patch) => toOverrides(patch, rules));
}

export const eventForm = ({ rules }: Content) =>
  checked(
    group<GameEvent>({
      name: line(t('admin:name')),
      startsAt: instant(t('admin-content:startsAt'), t('admin-content:localTime')),
      endsAt: instant(t('admin-content:endsAt')),
      changes: changes(rules),
    }),
    ({ startsAt, endsAt }) => startsAt < endsAt,
    'beforeStart',
    'endsAt',
  );
