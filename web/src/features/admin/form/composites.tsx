import { Fragment } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { GroupError, Select } from './controls';
import { mapped, type Field } from './field';
import { Rows, type RowsOptions } from './Rows';
import { toggle } from './scalars';

/** It wants a field for every property, so that editing a value cannot drop part of it. */
export function group<Value extends object>(fields: {
  [Key in keyof Value]-?: Field<Value[Key]>;
}): Field<Value> {
  const parts = Object.entries<Field<unknown>>(fields);
  const shape = Object.fromEntries(parts.map(([key, field]) => [key, field.schema]));
  return {
    schema: z.object(shape).transform((value) => value as Value),
    draft: (value) =>
      Object.fromEntries(
        parts.map(([key, field]) => [key, field.draft(value?.[key as keyof Value])]),
      ),
    render: (name) =>
      parts.map(([key, field]) => <Fragment key={key}>{field.render(`${name}.${key}`)}</Fragment>),
  };
}

export function list<Value>(options: RowsOptions, field: Field<Value>): Field<Value[]> {
  // A field array holds only objects, and takes their `id` for itself.
  return {
    schema: z.array(z.object({ row: field.schema }).transform(({ row }) => row)),
    draft: (values) =>
      (values ?? Array.from({ length: options.min ?? 0 }, () => undefined)).map((value) => ({
        row: field.draft(value),
      })),
    render: (name) => <Rows name={name} field={field} {...options} />,
  };
}

/** Refuses a row that clashes with an earlier one. `at` is the field that shows the message. */
export const distinct = <Row,>(
  rows: Field<Row[]>,
  clash: (earlier: Row, later: Row) => boolean,
  at: string,
): Field<Row[]> => ({
  ...rows,
  schema: rows.schema.superRefine((all, context) => {
    for (const [index, row] of all.entries()) {
      if (all.slice(0, index).some((earlier) => clash(earlier, row)))
        context.addIssue({ code: 'custom', message: 'repeated', path: [index, 'row', at] });
    }
  }),
});

export function record<Value>(
  options: RowsOptions,
  key: Field<string>,
  value: Field<Value>,
): Field<Record<string, Value>> {
  const pairs = list(options, group<{ key: string; value: Value }>({ key, value }));
  return mapped(
    distinct(pairs, (earlier, later) => earlier.key === later.key, 'key'),
    (rows) => Object.fromEntries(rows.map((row) => [row.key, row.value])),
    (values) => Object.entries(values).map(([key, value]) => ({ key, value })),
  );
}

/** A toggle for each key. Its value is the keys that are on. */
export const flags = <Key extends string>(keys: readonly Key[], label: (key: Key) => string) =>
  mapped(
    group<Record<string, boolean>>(
      Object.fromEntries(keys.map((key) => [key, toggle(label(key))])),
    ),
    (on) => keys.filter((key) => on[key]),
    (on) => Object.fromEntries(on.map((key) => [key, true])),
  );

export interface Variant<Value> {
  label: string;
  field: Field<Value>;
}

function Chosen({ name, variants }: { name: string; variants: Record<string, Variant<unknown>> }) {
  const kind = useWatch<Record<string, string>, string>({ name: `${name}.kind` });
  return <Fragment key={kind}>{variants[kind]?.field.render(`${name}.${kind}`)}</Fragment>;
}

/** A choice, and the fields of whichever variant is chosen. Only those are checked. */
export function oneOf<Value, Kind extends string>(
  label: string,
  kindOf: (value: Value) => Kind,
  variants: Record<Kind, Variant<Value>>,
): Field<Value> {
  const all = Object.entries<Variant<Value>>(variants);
  return {
    schema: z.looseObject({ kind: z.string() }).transform((typed, context) => {
      const result = variants[typed.kind as Kind].field.schema.safeParse(typed[typed.kind]);
      for (const { message, path } of result.error?.issues ?? [])
        context.addIssue({ code: 'custom', message, path: [typed.kind, ...path] });
      return result.success ? result.data : z.NEVER;
    }),
    draft: (value) => {
      const chosen = value == null ? all[0]?.[0] : kindOf(value);
      const drafts = all.map(
        ([kind, { field }]) => [kind, field.draft(kind === chosen ? value : undefined)] as const,
      );
      return { kind: chosen, ...Object.fromEntries(drafts) };
    },
    render: (name) => (
      <>
        <Select
          name={`${name}.kind`}
          label={label}
          options={all.map(([value, variant]) => ({ value, label: variant.label }))}
        />
        <Chosen name={name} variants={variants} />
      </>
    ),
  };
}

export const titled = <Value,>(title: string, hint: string, field: Field<Value>): Field<Value> => ({
  ...field,
  render: (name) => (
    <fieldset className="admin-rows admin-titled">
      <legend>{title}</legend>
      <p className="muted small">{hint}</p>
      <div className="admin-fields">{field.render(name)}</div>
      <GroupError name={name} />
    </fieldset>
  ),
});
