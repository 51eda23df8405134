import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { z } from 'zod';
import { logOut } from '@/api/logOut';
import { loginClue, ownerOfLink, useIntent, write } from '@/intent';
import { Button, FormError, TextField } from '@/ui';
import { newPassword } from '@/ui/schemas';
import { AuthLayout } from './AuthLayout';
import { forgetResetAddress, resetAddress } from './resetAddress';

const schema = z.object({ password: newPassword });

export default function ResetPasswordPage() {
  const { t } = useTranslation('auth');
  const token = useSearchParams()[0].get('token') ?? '';
  const navigate = useNavigate();
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({ resolver: zodResolver(schema) });
  const reset = useIntent(
    (password: string) =>
      write.POST('/api/auth/password-reset/confirm', {
        body: { token, password },
        clues: { ...loginClue(resetAddress(), password), linkOwner: ownerOfLink(token) },
      }),
    {
      done: () => t('reset.done'),
      onSuccess: () => {
        forgetResetAddress();
        void logOut();
        void navigate('/login', { replace: true });
      },
      inlineError: true,
    },
  );
  return (
    <AuthLayout title={t('reset.title')}>
      <form
        className="stack"
        noValidate
        onSubmit={handleSubmit(({ password }) => reset.start(password))}
      >
        <TextField
          label={t('reset.password')}
          hint={t('reset.hint')}
          type="password"
          autoComplete="new-password"
          error={errors.password}
          {...register('password')}
        />
        <FormError error={reset.error} />
        <Button type="submit" variant="primary" size="large" busy={reset.isPending}>
          {t('reset.action')}
        </Button>
      </form>
      <Link to="/forgot-password" className="centred">
        {t('reset.another')}
      </Link>
    </AuthLayout>
  );
}
