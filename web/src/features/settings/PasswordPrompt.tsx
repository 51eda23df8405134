import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import type { UsedIntent } from '@/intent';
import { Button, FormError, TextField } from '@/ui';
import { password } from '@/ui/schemas';

const schema = z.object({ password });

interface PasswordPromptProps<Data> {
  label: string;
  variant: 'primary' | 'danger';
  action: Pick<UsedIntent<Data, z.infer<typeof schema>>, 'start' | 'error' | 'isPending'>;
}

/** For what a stolen token alone must not be enough to do. */
export function PasswordPrompt<Data>({ label, variant, action }: PasswordPromptProps<Data>) {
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
      <FormError error={action.error} />
      <Button type="submit" variant={variant} busy={action.isPending}>
        {label}
      </Button>
    </form>
  );
}
