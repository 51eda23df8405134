import { useTranslation } from 'react-i18next';
import type { Quality } from '@/api/types';
import { useTerms } from './terms';

function Rarity({ id }: { id: string }) {
  return (
    <span className="quality-text" data-rarity={id}>
      {useTerms().rarityName(id)}
    </span>
  );
}

/** An item's rarity and a copy's quality, each in its colour. */
export function Grade({ rarity, quality }: { rarity?: string | null; quality?: Quality }) {
  const { t } = useTranslation('items');
  if (!rarity && !quality) return null;
  return (
    <span>
      {rarity && <Rarity id={rarity} />}
      {rarity && quality && ' · '}
      {quality && (
        <span className="quality-text" data-quality={quality}>
          {t(`quality.${quality}`)}
        </span>
      )}
    </span>
  );
}
