import { useTranslation } from 'react-i18next';
import { useUses } from '@/api/mechanics';
import { useIsStaff } from '@/api/queries';
import { lookUp } from '@/i18n';
import { SCREENS } from './routes';

/** The screens in this player's navigation, with their names. */
export function useMenu() {
  // Renders again when the language changes.
  useTranslation();
  const isStaff = useIsStaff();
  const uses = useUses();
  return SCREENS.flatMap(({ icon, access, mechanic, feature, path, key }) =>
    icon && uses(mechanic) && (access !== 'admin' || isStaff)
      ? [{ icon, path, key, title: lookUp('title', [feature]) ?? feature }]
      : [],
  );
}
