import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './Button';
import { useCloseOnBack } from './closeOnBack';

interface DialogProps {
  title: string;
  onClose: () => void;
  size?: 'wide' | 'full';
  children: ReactNode;
}

const DOUBLE_CLICK_MS = 500;

/** Open for as long as it is rendered. A sheet on a phone. Back closes it. */
export function Dialog({ title, onClose, size, children }: DialogProps) {
  const { t } = useTranslation();
  // Radix returns the focus only to a trigger of its own, and these dialogs have none.
  const [opener] = useState(document.activeElement);
  const [openedAt] = useState(() => performance.now());
  useCloseOnBack(onClose);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="overlay" />
        <Radix.Content
          className={clsx('dialog', size)}
          aria-describedby={undefined}
          onPointerDownOutside={(event) => {
            // A stray click must not throw away what was typed, nor a double click what its first opened.
            const { target, timeStamp } = event.detail.originalEvent;
            const isOnToast = target instanceof Element && target.closest('[data-sonner-toast]');
            if (
              isOnToast ||
              timeStamp - openedAt < DOUBLE_CLICK_MS ||
              document.querySelector('.dialog form')
            )
              event.preventDefault();
          }}
          onCloseAutoFocus={() => {
            if (opener instanceof HTMLElement) opener.focus();
          }}
        >
          <div className="dialog-head">
            <Radix.Title>{title}</Radix.Title>
            <Button variant="ghost" icon={X} aria-label={t('close')} onClick={onClose} />
          </div>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ConfirmProps extends DialogProps {
  action: string;
  danger?: boolean;
  onConfirm: () => void;
}

export function Confirm({ action, danger, onConfirm, children, ...dialog }: ConfirmProps) {
  const { t } = useTranslation();
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div className="row end">
        <Button onClick={dialog.onClose}>{t('cancel')}</Button>
        <Button
          variant={danger ? 'danger' : 'primary'}
          onClick={({ detail: clicks }) => {
            // On a phone this opens under the finger, and a double tap is not an answer.
            if (clicks > 1) return;
            onConfirm();
            dialog.onClose();
          }}
        >
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
