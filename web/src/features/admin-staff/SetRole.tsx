import { useTranslation } from 'react-i18next';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import type { Opener } from '@/features/admin/DialogButton';
import { Action, choice, group, options, reason } from '@/features/admin/form';
import { write } from '@/intent';

const ROLES = ['player', 'support', 'content', 'finance', 'owner'] as const;

interface SetRoleProps extends Pick<Opener, 'look'> {
  id: string;
  name: string;
  role: Schemas['Role'];
}

export function SetRole({ id, name, role, look }: SetRoleProps) {
  const { t } = useTranslation(['admin-staff', 'admin']);
  if (usePlayerId() === id) return null;
  return (
    <Action
      label={t('staff.setRole')}
      title={name}
      look={look}
      needs="manageStaff"
      field={group<Schemas['RoleChange']>({
        role: choice(
          t('staff.role'),
          options(ROLES, (each) => t(`admin:role.${each}`)),
        ),
        reason: reason(),
      })}
      initial={{ role, reason: '' }}
      send={(body) => write.PUT('/api/admin/staff/{id}', { params: { path: { id } }, body })}
    >
      <ul className="small">
        {ROLES.map((each) => (
          <li key={each}>
            <b>{t(`admin:role.${each}`)}:</b> {t(`may.${each}`)}
          </li>
        ))}
      </ul>
    </Action>
  );
}
