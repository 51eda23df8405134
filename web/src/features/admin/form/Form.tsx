import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { Button } from '@/ui';
import { Refusal } from '../Refusal';
import type { Field } from './field';

export interface FormProps<Value> {
  field: Field<Value>;
  initial?: Value;
  /** The text of the button that submits. */
  action: string;
  danger?: boolean;
}

export function Form<Value>({
  field,
  initial,
  action,
  danger,
  state,
  onSubmit,
  children,
}: FormProps<Value> & {
  state?: { isPending: boolean; error?: unknown };
  onSubmit: (value: Value) => void;
  /** Further buttons. */
  children?: ReactNode;
}) {
  const { t } = useTranslation('admin');
  const form = useForm<{ value: unknown }, unknown, { value: Value }>({
    resolver: zodResolver(z.object({ value: field.schema })),
    defaultValues: { value: field.draft(initial) as object },
  });
  return (
    <FormProvider {...form}>
      <form
        className="stack"
        noValidate
        onSubmit={form.handleSubmit(({ value }) => onSubmit(value))}
      >
        <div className="admin-fields">{field.render('value')}</div>
        <Refusal error={state?.error} />
        <div className="row end">
          {form.formState.errors.value && <small className="bad">{t('form.fix')}</small>}
          {children}
          <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={state?.isPending}>
            {action}
          </Button>
        </div>
      </form>
    </FormProvider>
  );
}
