import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import type { Schemas } from '@/api/types';
import { useIntent, write } from '@/intent';
import { Async, Button, Dialog, Notice } from '@/ui';
import { BothFactorsPrompt } from './BothFactorsPrompt';
import { showRecoveryCodes } from './newRecoveryCodes';

const FEW_CODES = 2;

function Replacement({ codesLeft, onClose }: { codesLeft?: number; onClose: () => void }) {
  const { t } = useTranslation('settings');
  const replace = useIntent(
    (body: Schemas['BothFactors']) =>
      write.POST('/api/auth/totp/recovery-codes', { body, clues: { codesLeft } }),
    {
      done: () => t('recovery.replaced'),
      onSuccess: (reply) => {
        onClose();
        showRecoveryCodes(reply);
      },
      inlineError: true,
    },
  );
  return (
    <Dialog title={t('recovery.replace')} onClose={onClose}>
      <p>{t('recovery.replaceText')}</p>
      <BothFactorsPrompt label={t('recovery.confirm')} variant="primary" action={replace} />
    </Dialog>
  );
}

function Removal({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation('settings');
  const remove = useIntent(
    (body: Schemas['BothFactors']) => write.POST('/api/auth/totp/remove', { body }),
    { done: () => t('totp.removed'), onSuccess: onClose, inlineError: true },
  );
  return (
    <Dialog title={t('totp.remove')} onClose={onClose}>
      <p>{t('totp.removeText')}</p>
      <BothFactorsPrompt label={t('totp.confirmRemoval')} variant="danger" action={remove} />
    </Dialog>
  );
}

/** How many recovery codes are left, and the ways to replace them or to remove the factor. */
export function EnrolledFactor() {
  const { t } = useTranslation('settings');
  const [opened, setOpened] = useState<'replacement' | 'removal'>();
  const close = () => setOpened(undefined);
  const codes = useQuery({
    queryKey: ['recovery-codes'],
    queryFn: () => unwrap(api.GET('/api/auth/totp/recovery-codes')),
  });
  return (
    <>
      <Async query={codes}>
        {({ codesLeft }) => (
          <Notice tone={codesLeft > FEW_CODES ? 'neutral' : 'warn'}>
            {t('recovery.left', { count: codesLeft })}
          </Notice>
        )}
      </Async>
      <div className="row">
        <Button onClick={() => setOpened('replacement')}>{t('recovery.replace')}</Button>
        <Button variant="danger" onClick={() => setOpened('removal')}>
          {t('totp.remove')}
        </Button>
      </div>
      {opened === 'replacement' && (
        <Replacement codesLeft={codes.data?.codesLeft} onClose={close} />
      )}
      {opened === 'removal' && <Removal onClose={close} />}
    </>
  );
}
