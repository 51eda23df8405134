import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useIntent, type IntentOptions, type Write } from '@/intent';
import type { News } from '@/ui/announce';
import { DialogButton, type Opener } from '../DialogButton';
import { Form, type FormProps } from './Form';

interface Sending<Value, Data> extends Pick<IntentOptions<Data, Value>, 'resumes'> {
  send: (value: Value) => Write<Data>;
  /** What to say afterwards. */
  done?: (data: Data) => News;
  onDone?: (data: Data, value: Value) => void;
}

export function ActionForm<Value, Data>({
  send,
  done,
  onDone,
  resumes,
  ...form
}: FormProps<Value> & Sending<Value, Data>) {
  const { t } = useTranslation('admin');
  const sending = useIntent(send, {
    inlineError: true,
    done: (data) => done?.(data) ?? t('done'),
    onSuccess: onDone,
    resumes,
  });
  return <Form {...form} state={sending} onSubmit={(value) => sending.start(value)} />;
}

type ActionProps<Value, Data> = Opener &
  Omit<FormProps<Value>, 'action'> &
  Sending<Value, Data> & { /** What it will do. */ children?: ReactNode };

/** A button that asks for a form, and sends it. */
export function Action<Value, Data>({ children, onDone, ...props }: ActionProps<Value, Data>) {
  return (
    <DialogButton {...props}>
      {(close) => (
        <>
          {children && <div className="muted">{children}</div>}
          <ActionForm
            {...props}
            action={props.label}
            onDone={(data, value) => {
              close();
              onDone?.(data, value);
            }}
          />
        </>
      )}
    </DialogButton>
  );
}
