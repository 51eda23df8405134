import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { Form, group, optional, paragraph, reason } from '@/features/admin/form';
import { useIntent, write } from '@/intent';
import { Confirm } from '@/ui';

type Broadcast = Schemas['NewBroadcast'];

export function Notify() {
  const { t } = useTranslation('admin-staff');
  const [draft, setDraft] = useState<Broadcast>();
  const [sent, setSent] = useState(0);
  const send = useIntent((body: Broadcast) => write.POST('/api/admin/broadcasts', { body }), {
    inlineError: true,
    done: () => t('notify.done'),
    onSuccess: () => {
      setSent(sent + 1);
    },
  });
  return (
    <div className="panel admin-narrow">
      <p className="muted">{t('notify.lead')}</p>
      <Form
        key={sent}
        field={group<Broadcast>({
          text: paragraph(t('notify.text'), { max: 1000, hint: t('notify.textHint') }),
          reason: optional(reason()),
        })}
        action={t('notify.review')}
        state={send}
        onSubmit={setDraft}
      />
      {draft && (
        <Confirm
          title={t('notify.confirm')}
          action={t('notify.send')}
          onConfirm={() => send.start(draft)}
          onClose={() => setDraft(undefined)}
        >
          <span className="admin-lines">{draft.text}</span>
        </Confirm>
      )}
    </div>
  );
}
