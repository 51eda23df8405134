import { t } from 'i18next';
import { z } from 'zod';
import { locale } from '@/i18n';
import { basisPoints, money, number } from '@/i18n/format';
import { hundredths, orBlank, reais, text, wholeNumber } from '@/ui/schemas';
import { isObject, parseJson } from '../json';
import { Area, Input, Select, Toggle } from './controls';
import type { Field, Option } from './field';

const MAX_NAME_CHARS = 128;
const MAX_REASON_CHARS = 500;
const MAX_WHOLE = 4_000_000_000;
const MAX_CENTS = 1_000_000_000;
const MINUTE_MS = 60_000;

interface Limits {
  min?: number;
  max?: number;
  hint?: string;
}

/** A field of one box, which can be left blank. */
export interface Scalar<Value> extends Field<Value> {
  schema: z.ZodType<Value, string>;
}

function within(min: number, max: number, format: (value: number) => string) {
  const message = t('admin:form.range', { min: format(min), max: format(max) });
  return z.number().min(min, message).max(max, message);
}

const twoPlaces = (value: number, minimumFractionDigits: number) =>
  (value / 100).toLocaleString(locale(), { useGrouping: false, minimumFractionDigits });

export const line = (
  label: string,
  { max = MAX_NAME_CHARS, hint }: Limits = {},
): Scalar<string> => ({
  schema: text(max),
  draft: (value) => value ?? '',
  render: (name) => <Input {...{ name, label, hint }} />,
});

export const paragraph = (label: string, { max, hint }: Limits): Scalar<string> => ({
  ...line(label, { max }),
  render: (name) => <Area {...{ name, label, hint }} rows={4} />,
});

export const reason = (hint = t('admin:form.reasonHint')): Scalar<string> => ({
  ...line('', { max: MAX_REASON_CHARS }),
  render: (name) => (
    <div className="admin-wide">
      <Input name={name} label={t('admin:form.reason')} hint={hint} />
    </div>
  ),
});

export const whole = (
  label: string,
  { min = 0, max = MAX_WHOLE, hint, placeholder }: Limits & { placeholder?: string } = {},
): Scalar<number> => ({
  schema: wholeNumber('whole').pipe(within(min, max, number)),
  draft: (value) => String(value ?? ''),
  render: (name) => <Input {...{ name, label, hint, placeholder }} inputMode="numeric" />,
});

/** Typed in reais. */
export const cents = (
  label: string,
  { min = 0, max = MAX_CENTS, hint }: Limits = {},
): Scalar<number> => ({
  schema: reais.pipe(within(min, max, money)),
  draft: (value) => (value == null ? '' : twoPlaces(value, 2)),
  render: (name) => <Input {...{ name, hint }} label={`${label} (R$)`} inputMode="decimal" />,
});

/** Basis points, typed as a percentage. */
export const points = (
  label: string,
  { min = 0, max = 10_000, hint }: Limits = {},
): Scalar<number> => ({
  schema: hundredths('percentage').pipe(within(min, max, basisPoints)),
  draft: (value) => (value == null ? '' : twoPlaces(value, 0)),
  render: (name) => <Input {...{ name, hint }} label={`${label} (%)`} inputMode="decimal" />,
});

/** As a `datetime-local` input holds it. Seconds are there only if the time has any. */
function onLocalClock(at: string) {
  const time = new Date(at);
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * MINUTE_MS);
  return shifted.toISOString().replace(/(:00)?\.000Z$|Z$/, '');
}

/** Typed in the browser's time zone. */
export const instant = (label: string, hint?: string): Scalar<string> => ({
  schema: z
    .string()
    .refine((typed) => !Number.isNaN(Date.parse(typed)), 'instant')
    .transform((typed) => new Date(typed).toISOString()),
  draft: (value) => (value ? onLocalClock(value) : ''),
  render: (name) => <Input {...{ name, label, hint }} type="datetime-local" />,
});

export const jsonObject = (label: string, hint?: string): Scalar<Record<string, unknown>> => ({
  schema: z
    .string()
    .transform(parseJson)
    .pipe(z.custom<Record<string, unknown>>(isObject, { error: 'jsonObject' })),
  draft: (value) => (value == null ? '' : JSON.stringify(value, null, 2)),
  render: (name) => <Area {...{ name, label, hint }} rows={4} spellCheck={false} />,
});

export const colour = (label: string): Scalar<string> => ({
  ...line(label),
  render: (name) => <Input {...{ name, label }} type="color" />,
});

export const toggle = (label: string): Field<boolean> => ({
  schema: z.boolean(),
  draft: (value) => value ?? false,
  render: (name) => <Toggle {...{ name, label }} />,
});

export const optional = <Value,>(field: Scalar<Value>): Field<Value | undefined> => ({
  ...field,
  schema: orBlank(field.schema).transform((value) => value ?? undefined),
});

export const choice = <Value extends string>(
  label: string,
  options: readonly Option<Value>[],
  hint?: string,
): Scalar<Value> => ({
  schema: z.string().pipe(
    z.custom<Value>((chosen) => options.some(({ value }) => value === chosen), {
      error: 'choice',
    }),
  ),
  draft: (value) => value ?? options[0]?.value ?? '',
  render: (name) => <Select {...{ name, label, options, hint }} />,
});

/** `none` names the choice of nothing. */
export const optionalChoice = <Value extends string>(
  label: string,
  none: string,
  options: readonly Option<Value>[],
): Field<Value | undefined> => {
  const field = choice<Value | ''>(label, [{ value: '', label: none }, ...options]);
  return {
    ...field,
    schema: field.schema.transform((value) => (value === '' ? undefined : value)),
  };
};

/** Shown, and not for changing. */
export const fixed = (label: string): Scalar<string> => ({
  ...line(label),
  render: (name) => <Input {...{ name, label }} readOnly />,
});

/** Not shown, and given back as it came. */
export const kept = <Value,>(): Field<Value | undefined> => ({
  schema: z.string().transform((json) => parseJson(json) as Value | undefined),
  draft: (value) => (value == null ? '' : JSON.stringify(value)),
  render: () => null,
});
