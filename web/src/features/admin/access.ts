import { useUses } from '@/api/mechanics';
import { useMe } from '@/api/queries';
import { ABILITIES, type Ability } from './abilities';

export type { Ability };

/** Decides only what is shown. The server checks every request for itself. */
export function useCan() {
  const role = useMe().data?.role;
  const uses = useUses();
  return (ability?: Ability) => {
    if (ability === undefined) return true;
    const { roles, mechanic } = ABILITIES[ability];
    return uses(mechanic) && roles.some((allowed) => allowed === role);
  };
}
