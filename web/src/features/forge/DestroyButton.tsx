import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Copy } from '@/api/types';
import { money } from '@/i18n/format';
import { Button, Dialog } from '@/ui';
import { Losses } from './Losses';
import { areValuable, worthCents } from './worth';

interface DestroyButtonProps {
  action: string;
  destroys: readonly Copy[];
  /** What the player gets for them. */
  inReturn: string;
  disabled: boolean;
  busy: boolean;
  onConfirm: () => void;
}

/** The button of a bench that uses copies up. It asks first when they are valuable. */
export function DestroyButton({
  action,
  destroys,
  inReturn,
  onConfirm,
  ...state
}: DestroyButtonProps) {
  const { t } = useTranslation(['forge', 'ui']);
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <Button
        variant="primary"
        size="large"
        {...state}
        onClick={() => (areValuable(destroys) ? setAsking(true) : onConfirm())}
      >
        {action}
      </Button>
      {isAsking && (
        <Dialog title={t('loss.title', { count: destroys.length })} onClose={close}>
          <p>
            {t('loss.text', { worth: money(worthCents(destroys)) })} {inReturn}
          </p>
          <Losses copies={destroys} />
          <div className="row end">
            <Button onClick={close}>{t('ui:cancel')}</Button>
            <Button
              variant="danger"
              disabled={state.disabled}
              onClick={({ detail: clicks }) => {
                // On a phone this opens under the finger, and a double tap is not an answer.
                if (clicks > 1) return;
                onConfirm();
                close();
              }}
            >
              {action}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
