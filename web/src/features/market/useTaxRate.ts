import { useQuery } from '@tanstack/react-query';
import { useUses } from '@/api/mechanics';
import { campQuery } from '@/features/heroes/queries';
import { useRules } from '@/features/items/queries';

/** In basis points. Runes cut it, and only the idle game has them. */
export function useTaxRate() {
  const hasRunes = useUses()('idle');
  const camp = useQuery({ ...campQuery, enabled: hasRunes }).data;
  const rules = useRules().data;
  return hasRunes ? camp?.goldTax : rules?.trading?.goldTax;
}
