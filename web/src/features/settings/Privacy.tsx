import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useUses } from '@/api/mechanics';
import { useDownload } from '@/api/queries';
import { endSession } from '@/api/session';
import type { Schemas } from '@/api/types';
import { forgetGuestIf } from '@/features/auth/guest';
import { money } from '@/i18n/format';
import { loginClue, useIntent, write } from '@/intent';
import { Button, Dialog, FormError, Notice, Panel, Switch } from '@/ui';
import { exportData } from './exportData';
import { PasswordPrompt } from './PasswordPrompt';

function Erasure({ me, onClose }: { me: Schemas['Me']; onClose: () => void }) {
  const { t } = useTranslation('settings');
  const [isSure, setSure] = useState(false);
  const uses = useUses();
  const { creditsCents } = me.wallet;
  const erase = useIntent(
    ({ password }: Schemas['Erasure']) =>
      write.POST('/api/me/erase', {
        body: { password },
        clues: password ? loginClue(me.email, password) : { passwordless: true },
      }),
    {
      done: () => t('privacy.erased'),
      onSuccess: () => {
        forgetGuestIf(me.playerId);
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
          {uses('cashOut') && <Link to="/cash-outs">{t('privacy.cashOut')}</Link>}
        </Notice>
      )}
      {me.hasPassword ? (
        <PasswordPrompt label={t('privacy.confirm')} variant="danger" action={erase} />
      ) : (
        <>
          <Switch label={t('privacy.understood')} checked={isSure} onChange={setSure} />
          <FormError error={erase.error} />
          <Button
            variant="danger"
            disabled={!isSure}
            busy={erase.isPending}
            onClick={() => erase.start({})}
          >
            {t('privacy.confirm')}
          </Button>
        </>
      )}
    </Dialog>
  );
}

export function Privacy({ me }: { me: Schemas['Me'] }) {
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
      {erasing && <Erasure me={me} onClose={() => setErasing(false)} />}
    </Panel>
  );
}
