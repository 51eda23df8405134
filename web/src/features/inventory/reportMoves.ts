import i18next from 'i18next';
import type { Schemas } from '@/api/types';
import type { News } from '@/ui/announce';

/** Says how many copies moved, and why any stayed. */
export function reportMoves({ moved, stayed }: Schemas['Moves']): News {
  const t = i18next.getFixedT(null, 'inventory');
  const reasons = (['locked', 'noRoom'] as const).flatMap((reason) => {
    const count = stayed.filter((copy) => copy.reason === reason).length;
    return count > 0 ? [t(`stayed.${reason}`, { total: count })] : [];
  });
  const text = [t('moved', { total: moved.length }), ...reasons].join(' ');
  return reasons.length > 0 ? { caution: text } : text;
}
