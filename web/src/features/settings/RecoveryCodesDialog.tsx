import './settings.css';
import { Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button, CopyButton, Dialog } from '@/ui';
import { download } from '@/ui/download';
import { forgetRecoveryCodes, useNewRecoveryCodes } from './newRecoveryCodes';

export function RecoveryCodesDialog() {
  const { t } = useTranslation('settings');
  const { codes } = useNewRecoveryCodes();
  if (!codes) return null;
  const text = codes.join('\n');
  return (
    <Dialog title={t('recovery.title')} onClose={forgetRecoveryCodes}>
      {/* As a form, it is not closed by a stray click. */}
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          forgetRecoveryCodes();
        }}
      >
        <p>{t('recovery.text')}</p>
        <ul className="recovery-codes">
          {codes.map((code) => (
            <li key={code}>
              <code>{code}</code>
            </li>
          ))}
        </ul>
        <div className="row">
          <CopyButton text={text}>{t('recovery.copy')}</CopyButton>
          <Button
            icon={Download}
            onClick={() => download('forja-recovery-codes.txt', [text], 'text/plain')}
          >
            {t('recovery.download')}
          </Button>
        </div>
        <Button type="submit" variant="primary">
          {t('recovery.saved')}
        </Button>
      </form>
    </Dialog>
  );
}
