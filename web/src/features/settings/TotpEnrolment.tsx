import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useMe } from '@/api/queries';
import { startSession } from '@/api/session';
import type { Schemas } from '@/api/types';
import { IN_PLACE, loginClue, useIntent, write } from '@/intent';
import { Button, FormError, Notice, TextField } from '@/ui';
import { QrCode } from '@/ui/QrCode';
import { totpCode } from '@/ui/schemas';
import { showRecoveryCodes } from './newRecoveryCodes';
import { PasswordPrompt } from './PasswordPrompt';

const schema = z.object({ code: totpCode });

function Confirmation({
  secret,
  otpauthUrl,
  password,
}: Schemas['TotpSecret'] & Schemas['TotpEnrolment']) {
  const { t } = useTranslation(['settings', 'auth']);
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({ resolver: zodResolver(schema) });
  const email = useMe().data?.email;
  const confirm = useIntent(
    (body: Schemas['TotpConfirmation']) =>
      write.POST('/api/auth/totp/confirm', { body, clues: loginClue(email, password) }),
    {
      onSuccess: (enrolled) => {
        startSession(enrolled);
        showRecoveryCodes(enrolled);
      },
      inlineError: true,
    },
  );
  return (
    <form className="stack" noValidate onSubmit={handleSubmit((body) => confirm.start(body))}>
      <Notice live>{t('totp.scan')}</Notice>
      <QrCode text={otpauthUrl} label={t('totp.qr')} />
      <code className="centred">{secret}</code>
      <TextField
        label={t('auth:totpCode')}
        inputMode="numeric"
        autoComplete="one-time-code"
        error={errors.code}
        {...register('code')}
      />
      <FormError error={confirm.error} />
      <Button type="submit" variant="primary" busy={confirm.isPending}>
        {t('totp.confirm')}
      </Button>
    </form>
  );
}

/** Asks for the password, shows the secret, and turns the second factor on with its first code. */
export function TotpEnrolment() {
  const { t } = useTranslation();
  const begin = useIntent(
    (body: Schemas['TotpEnrolment']) => write.POST('/api/auth/totp', { body }),
    { done: IN_PLACE, inlineError: true },
  );
  if (begin.isSuccess) return <Confirmation {...begin.data} {...begin.input} />;
  return <PasswordPrompt label={t('continue')} variant="primary" action={begin} />;
}
