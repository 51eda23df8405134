import { useState, type ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { Button, TextField } from '@/ui';

/** An authenticator's six digits, or the twenty characters of a recovery code. */
export const eitherCode = z
  .string()
  .trim()
  .regex(/^(\d{3} ?\d{3}|([\da-f]{4}[- ]?){5})$/i, 'eitherCode');

/** It takes either code at any time. The button only changes the label and a phone's keyboard. */
export function CodeField({ hint, ...field }: Omit<ComponentProps<typeof TextField>, 'label'>) {
  const { t } = useTranslation('auth');
  const [isRecovery, setRecovery] = useState(false);
  return (
    <>
      <TextField
        label={t(isRecovery ? 'recovery.code' : 'totpCode')}
        hint={isRecovery ? t('recovery.hint') : hint}
        inputMode={isRecovery ? 'text' : 'numeric'}
        autoComplete="one-time-code"
        autoCapitalize="none"
        spellCheck={false}
        {...field}
      />
      <Button variant="ghost" size="small" onClick={() => setRecovery(!isRecovery)}>
        {t(isRecovery ? 'recovery.useApp' : 'recovery.use')}
      </Button>
    </>
  );
}
