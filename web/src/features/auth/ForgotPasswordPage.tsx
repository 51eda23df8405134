import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { z } from 'zod';
import type { Schemas } from '@/api/types';
import { IN_PLACE, useIntent, write } from '@/intent';
import { Button, FormError, Notice, TextField } from '@/ui';
import { email } from '@/ui/schemas';
import { AuthLayout } from './AuthLayout';
import { LocalInbox } from './LocalInbox';
import { rememberResetAddress } from './resetAddress';

const schema = z.object({ email });

export default function ForgotPasswordPage() {
  const { t } = useTranslation('auth');
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({ resolver: zodResolver(schema) });
  const ask = useIntent(
    (body: Schemas['ResetRequest']) => write.POST('/api/auth/password-reset', { body }),
    { done: IN_PLACE, onSuccess: (_, { email }) => rememberResetAddress(email), inlineError: true },
  );
  return (
    <AuthLayout title={t('forgot.title')}>
      <form className="stack" noValidate onSubmit={handleSubmit((body) => ask.start(body))}>
        <TextField
          label={t('email')}
          hint={t('forgot.hint')}
          type="email"
          autoComplete="email"
          error={errors.email}
          {...register('email')}
        />
        <FormError error={ask.error} />
        {ask.isSuccess && (
          <Notice tone="good" live>
            {t('forgot.sent')} <LocalInbox />
          </Notice>
        )}
        <Button type="submit" variant="primary" size="large" busy={ask.isPending}>
          {t('forgot.action')}
        </Button>
      </form>
      <Link to="/login" className="centred">
        {t('logIn')}
      </Link>
    </AuthLayout>
  );
}
