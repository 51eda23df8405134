import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useDownload, useMe } from '@/api/queries';
import { endSession } from '@/api/session';
import type { Schemas } from '@/api/types';
import { money } from '@/i18n/format';
import { loginClue, useIntent, write } from '@/intent';
import { Button, Dialog, Notice, Panel } from '@/ui';
import { exportData } from './exportData';
import { PasswordPrompt } from './PasswordPrompt';

function Erasure({ creditsCents, onClose }: { creditsCents: number; onClose: () => void }) {
  const { t } = useTranslation('settings');
  const email = useMe().data?.email;
  const erase = useIntent(
    (body: Schemas['Erasure']) =>
      write.POST('/api/me/erase', { body, clues: loginClue(email, body.password) }),
    {
      done: () => t('privacy.erased'),
      onSuccess: () => {
        endSession();
      },
      inlineError: true,
    },
  );
  return (
    <Dialog title={t('privacy.erase')} onClose={onClose}>
      <p>{t('privacy.warning')}</p>
      <p className="muted small">{t('privacy.kept')}</p>
      {creditsCents > 0 && (
        <Notice tone="warn">
          {t('privacy.credits', { amount: money(creditsCents) })}{' '}
          <Link to="/cash-outs">{t('privacy.cashOut')}</Link>
        </Notice>
      )}
      <PasswordPrompt label={t('privacy.confirm')} variant="danger" action={erase} />
    </Dialog>
  );
}

export function Privacy({ creditsCents }: { creditsCents: number }) {
  const { t } = useTranslation('settings');
  const [erasing, setErasing] = useState(false);
  const save = useDownload(exportData);
  return (
    <Panel title={t('privacy.title')}>
      <p className="muted">{t('privacy.text')}</p>
      <div className="row">
        <Button icon={Download} busy={save.isPending} onClick={() => save.mutate()}>
          {t('privacy.export')}
        </Button>
        <Button icon={Trash2} variant="danger" onClick={() => setErasing(true)}>
          {t('privacy.erase')}
        </Button>
      </div>
      {erasing && <Erasure creditsCents={creditsCents} onClose={() => setErasing(false)} />}
    </Panel>
  );
}
