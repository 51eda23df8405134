import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { z } from 'zod';
import { hasCode } from '@/api/problem';
import { startSession } from '@/api/session';
import type { Schemas } from '@/api/types';
import { useIntent, write } from '@/intent';
import { Button, FormError, TextField } from '@/ui';
import { email, password } from '@/ui/schemas';
import { AuthLayout } from './AuthLayout';
import { CodeField, eitherCode } from './CodeField';
import { PlayAsGuest } from './PlayAsGuest';

const schema = z.object({ email, password, totpCode: eitherCode.optional() });

export default function LoginPage() {
  const { t } = useTranslation('auth');
  const returnTo: unknown = useLocation().state;
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({ resolver: zodResolver(schema) });
  const login = useIntent((body: Schemas['Login']) => write.POST('/api/auth/login', { body }), {
    done: () => t('loggedIn'),
    onSuccess: startSession,
    inlineError: true,
  });
  const [needsCode, setNeedsCode] = useState(false);
  // The first such refusal is a question, not a mistake.
  const isAsking = hasCode(login.error, 'TOTP_REQUIRED') && !login.input?.totpCode;
  if (isAsking && !needsCode) setNeedsCode(true);
  return (
    <AuthLayout title={t('logIn')}>
      <form className="stack" noValidate onSubmit={handleSubmit((body) => login.start(body))}>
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
          autoComplete="current-password"
          error={errors.password}
          {...register('password')}
        />
        {needsCode && (
          <CodeField
            hint={t('totpHint')}
            autoFocus
            error={errors.totpCode}
            {...register('totpCode', { setValueAs: (typed: string) => typed || undefined })}
          />
        )}
        <FormError error={isAsking ? null : login.error} />
        <Button type="submit" variant="primary" size="large" busy={login.isPending}>
          {t('logIn')}
        </Button>
      </form>
      <Link to="/forgot-password" className="centred">
        {t('forgot.link')}
      </Link>
      <PlayAsGuest />
      <p className="muted centred">
        {t('noAccount')}{' '}
        <Link to="/register" state={returnTo}>
          {t('register')}
        </Link>
      </p>
    </AuthLayout>
  );
}
