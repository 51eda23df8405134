import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { hasCode } from '@/api/problem';
import { startSession } from '@/api/session';
import { useIntent, write } from '@/intent';
import { Button, FormError, Notice, TextField } from '@/ui';
import { deviceSecret, forgetGuest, noteGuest } from './guest';

const isShutOut = (error: unknown) =>
  hasCode(error, 'INVALID_CREDENTIALS') || hasCode(error, 'TOTP_REQUIRED');

export function PlayAsGuest() {
  const { t } = useTranslation('auth');
  // A guest who comes back needs no invitation, so the server's refusal is what asks for one.
  const [invitation, setInvitation] = useState<string>();
  const enter = useIntent(
    async () =>
      write.POST('/api/auth/guest', {
        body: {
          deviceSecret: await deviceSecret(),
          invitationCode: invitation?.trim() || undefined,
        },
      }),
    {
      done: () => t('guest.done'),
      onSuccess: (tokens) => {
        noteGuest(tokens.playerId);
        startSession(tokens);
      },
      onFailure: (error) => {
        if (isShutOut(error)) forgetGuest();
        if (hasCode(error, 'INVITATION_REQUIRED')) setInvitation((typed) => typed ?? '');
      },
      inlineError: true,
    },
  );
  return (
    <form
      className="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        enter.start();
      }}
    >
      {invitation !== undefined && (
        <TextField
          label={t('invitationCode')}
          autoComplete="off"
          value={invitation}
          onChange={({ target }) => setInvitation(target.value)}
        />
      )}
      {isShutOut(enter.error) ? (
        <Notice tone="bad">{t('guest.shutOut')}</Notice>
      ) : (
        <FormError error={enter.error} />
      )}
      <Button type="submit" busy={enter.isPending}>
        {t('guest.action')}
      </Button>
    </form>
  );
}
