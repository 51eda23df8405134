import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import type { Schemas } from '@/api/types';
import { CodeField, eitherCode } from '@/features/auth/CodeField';
import type { UsedIntent } from '@/intent';
import { Button, FormError, TextField } from '@/ui';
import { password } from '@/ui/schemas';

const schema = z.object({ password, totpCode: eitherCode });

interface BothFactorsPromptProps<Data> {
  label: string;
  variant: 'primary' | 'danger';
  action: UsedIntent<Data, Schemas['BothFactors']>;
}

/** For a change to the second factor itself. */
export function BothFactorsPrompt<Data>({ label, variant, action }: BothFactorsPromptProps<Data>) {
  const { t } = useTranslation('settings');
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({ resolver: zodResolver(schema) });
  return (
    <form className="stack" noValidate onSubmit={handleSubmit((body) => action.start(body))}>
      <TextField
        label={t('password.yours')}
        type="password"
        autoComplete="current-password"
        error={errors.password}
        {...register('password')}
      />
      <CodeField error={errors.totpCode} {...register('totpCode')} />
      <FormError error={action.error} />
      <Button type="submit" variant={variant} busy={action.isPending}>
        {label}
      </Button>
    </form>
  );
}
