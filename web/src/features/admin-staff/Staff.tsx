import { useQuery } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { IN_ROW } from '@/features/admin/DialogButton';
import { Action, reason } from '@/features/admin/form';
import { yesOrNo } from '@/features/admin/labels';
import { column, Table } from '@/features/admin/table';
import { write } from '@/intent';
import { Async, ButtonLink } from '@/ui';
import { SetRole } from './SetRole';

function Buttons({ playerId: id, displayName, role, secondFactor }: Schemas['StaffMember']) {
  const { t } = useTranslation('admin-staff');
  if (usePlayerId() === id) return null;
  return (
    <>
      <SetRole id={id} name={displayName} role={role} look={IN_ROW} />
      {secondFactor && (
        <Action
          label={t('staff.removeFactor')}
          look={{ ...IN_ROW, variant: 'ghost' }}
          danger
          field={reason()}
          send={(reason) =>
            write.POST('/api/admin/staff/{id}/remove-totp', {
              params: { path: { id } },
              body: { reason },
            })
          }
        >
          {t('staff.removeFactorNote', { name: displayName })}
        </Action>
      )}
    </>
  );
}

export function Staff() {
  const { t } = useTranslation(['admin-staff', 'admin']);
  const query = useQuery({
    queryKey: ['admin', 'staff'],
    queryFn: () => unwrap(api.GET('/api/admin/staff')),
  });
  return (
    <div className="panel">
      <div className="admin-lead">
        <p className="muted">{t('staff.lead')}</p>
        <ButtonLink to="/admin/players" icon={UserPlus}>
          {t('staff.find')}
        </ButtonLink>
      </div>
      <Async query={query}>
        {({ staff }) => (
          <Table<Schemas['StaffMember']>
            name={t('admin:section.staff')}
            rows={staff}
            columns={[
              column(t('admin:name'), (member) => member.displayName),
              column(
                t('admin:email'),
                ({ email }) => email,
                ({ email }) => <span className="admin-long">{email}</span>,
              ),
              column(t('staff.role'), ({ role }) => t(`admin:role.${role}`)),
              column(t('staff.secondFactor'), (member) => yesOrNo(member.secondFactor)),
            ]}
            actions={{
              id: (member) => member.playerId,
              buttons: (member) => <Buttons {...member} />,
            }}
          />
        )}
      </Async>
    </div>
  );
}
