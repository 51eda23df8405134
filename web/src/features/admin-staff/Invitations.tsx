import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { ActionForm, group, optional, preset, reason, whole } from '@/features/admin/form';
import { codeColumn, dateColumn, Table } from '@/features/admin/table';
import { write } from '@/intent';
import { Notice, Panel } from '@/ui';
import { bringIntoView } from '@/ui/bringIntoView';
import { keepInvitations, useNewInvitations, type Invitation } from './newInvitations';

export function Invitations() {
  const { t } = useTranslation(['admin-staff', 'admin']);
  const made = useNewInvitations();
  return (
    <div className="stack">
      <Panel title={t('invite.title')}>
        <p className="muted">{t('invite.lead')}</p>
        <ActionForm
          action={t('invite.action')}
          field={group<Schemas['NewInvitations']>({
            count: preset(whole(t('admin:quantity'), { min: 1, max: 50 }), 5),
            reason: optional(reason()),
          })}
          send={(body) => write.POST('/api/admin/invitations', { body })}
          // The codes are in the reply alone, which the server gives again under the same key.
          resumes="POST /api/admin/invitations"
          onDone={keepInvitations}
        />
      </Panel>
      <Panel title={t('invite.codes')}>
        <div className="stack" key={made.length} ref={made.length > 0 ? bringIntoView : undefined}>
          {made.length > 0 && <Notice tone="warn">{t('invite.keep')}</Notice>}
          <Table<Invitation>
            name={t('admin:view.invitations')}
            empty={t('invite.none')}
            rows={made}
            columns={[
              codeColumn(t('invite.code'), ({ code }) => code),
              dateColumn(t('invite.expires'), ({ expiresAt }) => expiresAt),
            ]}
          />
        </div>
      </Panel>
    </div>
  );
}
