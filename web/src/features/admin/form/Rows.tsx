import clsx from 'clsx';
import { Plus, Trash2 } from 'lucide-react';
import { useFieldArray } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Button } from '@/ui';
import type { Field } from './field';

export interface RowsOptions {
  label: string;
  /** What one row is called. */
  each: string;
  hint?: string;
  min?: number;
  max: number;
  /** Inside another row, its fields still need their labels. */
  labelled?: boolean;
}

export function Rows({
  name,
  field,
  label,
  each,
  hint,
  min = 0,
  max,
  labelled,
}: RowsOptions & { name: string; field: Field<unknown> }) {
  const { t } = useTranslation('admin');
  const { fields, append, remove } = useFieldArray<Record<string, { row: unknown }[]>>({ name });
  return (
    <fieldset className={clsx('admin-rows', labelled && 'admin-labelled')}>
      <legend>{label}</legend>
      {hint && <p className="muted small">{hint}</p>}
      {fields.map(({ id }, index) => (
        <div key={id} className="admin-row" role="group" aria-label={`${each} ${index + 1}`}>
          <div className="admin-fields">{field.render(`${name}.${index}.row`)}</div>
          <Button
            variant="ghost"
            icon={Trash2}
            aria-label={t('form.remove', { what: `${each} ${index + 1}` })}
            disabled={fields.length <= min}
            onClick={() => remove(index)}
          />
        </div>
      ))}
      <Button
        size="small"
        icon={Plus}
        aria-label={t('form.add', { what: each })}
        disabled={fields.length >= max}
        onClick={() => append({ row: field.draft() })}
      >
        {each}
      </Button>
    </fieldset>
  );
}
