import type { ComponentProps } from 'react';
import { useController, useFormContext, useFormState } from 'react-hook-form';
import { lookUp } from '@/i18n';
import { SelectField, Switch, TextArea, TextField } from '@/ui';

interface Named {
  name: string;
}

export function useTyped(name: string) {
  const { field, fieldState } = useController<Record<string, string>>({ name });
  return { ...field, error: fieldState.error };
}

export function Input({ name, ...rest }: Named & ComponentProps<typeof TextField>) {
  return <TextField autoComplete="off" {...rest} {...useTyped(name)} />;
}

export function Area({ name, ...rest }: Named & ComponentProps<typeof TextArea>) {
  return (
    <div className="admin-wide">
      <TextArea {...rest} {...useTyped(name)} />
    </div>
  );
}

export function Select({ name, ...rest }: Named & ComponentProps<typeof SelectField>) {
  return <SelectField {...rest} {...useTyped(name)} />;
}

export function Toggle({ name, label }: Named & { label: string }) {
  const { field } = useController<Record<string, boolean>>({ name });
  return (
    <div className="admin-wide">
      <Switch label={label} checked={field.value} onChange={field.onChange} />
    </div>
  );
}

/** What is wrong with a group as a whole. Each control shows what is wrong with itself. */
export function GroupError({ name }: Named) {
  const { error } = useFormContext().getFieldState(name, useFormState({ name }));
  if (typeof error?.message !== 'string') return null;
  return (
    <small className="bad" role="alert">
      {lookUp(`invalid.${error.message}`) ?? error.message}
    </small>
  );
}
