import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogButton, type Opener } from '../DialogButton';
import { Form, type Field } from '../form';
import { Preview, type Published, type Publishing } from './Preview';

interface EditorProps<Value> {
  /** Called once the dialog opens, so that a long table does not build a form for each row. */
  field: () => Field<Value>;
  initial?: Value;
  baseRevision?: number;
  send: (value: Value, query: Publishing) => Published | Promise<Published>;
  children?: ReactNode;
}

function Editor<Value>({
  field,
  initial,
  baseRevision,
  send,
  children,
  onDone,
}: EditorProps<Value> & { onDone: () => void }) {
  const { t } = useTranslation('admin');
  const [edited, setEdited] = useState<{ value: Value }>();
  return (
    <>
      <div hidden={edited !== undefined}>
        <div className="stack">
          {children && <p className="muted">{children}</p>}
          <Form
            field={field()}
            initial={initial}
            action={t('publish.preview')}
            onSubmit={(value) => setEdited({ value })}
          />
        </div>
      </div>
      {edited && (
        <Preview
          baseRevision={baseRevision}
          send={(query) => send(edited.value, query)}
          onBack={() => setEdited(undefined)}
          onDone={onDone}
        />
      )}
    </>
  );
}

/** A button that leads through a form and its preview to a publication. */
export function Edit<Value>(props: Opener & EditorProps<Value>) {
  return (
    <DialogButton wide needs="publish" {...props}>
      {(close) => <Editor {...props} onDone={close} />}
    </DialogButton>
  );
}

/** The same, for a change that has nothing to fill in. */
export function Publish({
  baseRevision,
  send,
  children,
  ...opener
}: Opener & {
  baseRevision?: number;
  send: (query: Publishing) => Published;
  children?: ReactNode;
}) {
  return (
    <DialogButton wide needs="publish" {...opener}>
      {(close) => (
        <>
          {children && <p className="muted">{children}</p>}
          <Preview baseRevision={baseRevision} send={send} onBack={close} onDone={close} />
        </>
      )}
    </DialogButton>
  );
}
