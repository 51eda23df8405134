import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { useCamp } from '@/features/heroes/queries';
import { useHunt } from '@/features/hunt/queries';
import { Notice } from '@/ui';

/** Warns whoever is about to part with the only hero of a party that is hunting. */
export function StopsHunt({ hero: { id, name } }: { hero: Schemas['Hero'] }) {
  const { t } = useTranslation('market');
  const party = useCamp().data?.partyHeroIds;
  const hunt = useHunt().data?.hunt;
  if (!hunt || party?.length !== 1 || party[0] !== id) return null;
  return (
    <Notice tone="warn" live>
      {t('heroes.stopsHunt', { name })}
    </Notice>
  );
}
