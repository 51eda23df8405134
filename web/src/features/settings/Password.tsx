import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useMe } from '@/api/queries';
import { startSession } from '@/api/session';
import type { Schemas } from '@/api/types';
import { loginClue, useIntent, write } from '@/intent';
import { Button, FormError, Panel, TextField } from '@/ui';
import { newPassword, password } from '@/ui/schemas';

const schema = z.object({ currentPassword: password, newPassword });

export function Password() {
  const { t } = useTranslation('settings');
  const {
    register,
    handleSubmit,
    reset,
    formState: { errors },
  } = useForm({ resolver: zodResolver(schema) });
  const email = useMe().data?.email;
  const change = useIntent(
    (body: Schemas['PasswordChange']) =>
      write.POST('/api/auth/password', { body, clues: loginClue(email, body.newPassword) }),
    {
      done: () => t('password.done'),
      onSuccess: (tokens) => {
        startSession(tokens);
        reset();
      },
      inlineError: true,
    },
  );
  return (
    <Panel title={t('password.title')}>
      <form className="stack" noValidate onSubmit={handleSubmit((body) => change.start(body))}>
        <div className="fields">
          <TextField
            label={t('password.current')}
            type="password"
            autoComplete="current-password"
            error={errors.currentPassword}
            {...register('currentPassword')}
          />
          <TextField
            label={t('password.new')}
            type="password"
            autoComplete="new-password"
            error={errors.newPassword}
            {...register('newPassword')}
          />
        </div>
        <FormError error={change.error} />
        <Button type="submit" className="push" busy={change.isPending}>
          {t('password.action')}
        </Button>
      </form>
    </Panel>
  );
}
