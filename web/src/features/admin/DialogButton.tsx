import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button, Dialog } from '@/ui';
import { useCan, type Ability } from './access';

export interface Opener {
  label: string;
  /** Of the dialog; the label when left out. */
  title?: string;
  look?: Pick<ComponentProps<typeof Button>, 'variant' | 'size' | 'icon'>;
  wide?: boolean;
  /** Without it there is no button. */
  needs?: Ability;
}

export const IN_ROW = { size: 'small' } as const;

interface Contents {
  title: string;
  children: (close: () => void) => ReactNode;
}

/** Its dialog keeps what it was opened with: news from the server cannot turn it into another act. */
export function DialogButton({
  label,
  title,
  look,
  wide,
  needs,
  children,
}: Opener & Pick<Contents, 'children'>) {
  const [opened, setOpened] = useState<Contents>();
  const close = () => setOpened(undefined);
  if (!useCan()(needs)) return null;
  return (
    <>
      <Button
        {...look}
        aria-haspopup="dialog"
        onClick={() => setOpened({ title: title ?? label, children })}
      >
        {label}
      </Button>
      {opened && (
        <Dialog title={opened.title} size={wide ? 'wide' : undefined} onClose={close}>
          {opened.children(close)}
        </Dialog>
      )}
    </>
  );
}
