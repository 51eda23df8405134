import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { statsText } from '@/features/items/attributes';
import { Enhancements } from '@/features/items/Enhancements';
import { ItemLine } from '@/features/items/ItemIcon';
import { Badge } from '@/ui';

export type Fate = 'kept' | 'fed';

/** A copy with all that tells it from its twins, and what a fusion would do with it. */
export function Twin({ copy, fate }: { copy: Schemas['PlacedCopy']; fate?: Fate }) {
  const { t } = useTranslation('forge');
  return (
    <>
      <ItemLine item={copy}>
        <span className="small">{statsText(copy.stats)}</span>
        <Enhancements affixes={copy.affixes} gems={copy.gems} />
        {copy.tab && <span className="item-note">{t('fusion.inTab', { tab: copy.tab })}</span>}
      </ItemLine>
      {fate && <Badge tone={fate === 'kept' ? 'good' : 'bad'}>{t(`fusion.${fate}`)}</Badge>}
    </>
  );
}
