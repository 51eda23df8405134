import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useSearchParams } from 'react-router';
import { z } from 'zod';
import { useStatus } from '@/api/queries';
import { startSession } from '@/api/session';
import type { Schemas } from '@/api/types';
import { loginClue, useIntent, write } from '@/intent';
import { Button, FormError, TextField } from '@/ui';
import { birthDate, email, newPassword, text } from '@/ui/schemas';
import { AuthLayout } from './AuthLayout';

const schema = z.object({
  displayName: text(64),
  email,
  password: newPassword,
  birthDate,
  invitationCode: z
    .string()
    .trim()
    .transform((code) => code || undefined),
});

export default function RegisterPage() {
  const { t } = useTranslation('auth');
  const returnTo: unknown = useLocation().state;
  const invitationCode = useSearchParams()[0].get('invitation') ?? '';
  const invitationsOnly = useStatus()?.invitationsOnly;
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({ resolver: zodResolver(schema), defaultValues: { invitationCode } });
  const open = useIntent(
    (body: Schemas['Registration']) =>
      write.POST('/api/auth/register', { body, clues: loginClue(body.email, body.password) }),
    { done: () => t('loggedIn'), onSuccess: startSession, inlineError: true },
  );
  return (
    <AuthLayout title={t('register')}>
      <form className="stack" noValidate onSubmit={handleSubmit((body) => open.start(body))}>
        <TextField
          label={t('displayName')}
          autoComplete="nickname"
          error={errors.displayName}
          {...register('displayName')}
        />
        <TextField
          label={t('email')}
          type="email"
          autoComplete="email"
          error={errors.email}
          {...register('email')}
        />
        <TextField
          label={t('password')}
          type="password"
          autoComplete="new-password"
          error={errors.password}
          {...register('password')}
        />
        <TextField
          label={t('birthDate')}
          hint={t('birthDateHint')}
          type="date"
          autoComplete="bday"
          error={errors.birthDate}
          {...register('birthDate')}
        />
        {invitationsOnly && (
          <TextField
            label={t('invitationCode')}
            hint={t('invitationHint')}
            autoComplete="off"
            error={errors.invitationCode}
            {...register('invitationCode')}
          />
        )}
        <FormError error={open.error} />
        <Button type="submit" variant="primary" size="large" busy={open.isPending}>
          {t('register')}
        </Button>
      </form>
      <p className="muted centred">
        {t('hasAccount')}{' '}
        <Link to="/login" state={returnTo}>
          {t('logIn')}
        </Link>
      </p>
    </AuthLayout>
  );
}
