import { useTranslation } from 'react-i18next';
import type { Copy } from '@/api/types';
import { Badge } from '@/ui';
import { effect, statChanges } from './attributes';

/** What a hero gains and loses by wearing `next` in place of `worn`. */
export function StatChanges({ next, worn }: { next: Copy; worn?: Copy }) {
  const { t } = useTranslation('items');
  const changes = statChanges(next.stats, worn?.stats);
  return (
    <div className="row">
      {changes.length === 0 && <Badge>{t('noChange')}</Badge>}
      {changes.map(({ attribute, change }) => (
        <Badge key={attribute} tone={change > 0 ? 'good' : 'bad'}>
          {effect(attribute, change)}
        </Badge>
      ))}
    </div>
  );
}
