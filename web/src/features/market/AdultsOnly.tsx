import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsMinor, useMe } from '@/api/queries';
import { Notice } from '@/ui';

/** Trade in reais, which a minor is told of instead of being offered. */
export function AdultsOnly({ children }: { children: ReactNode }) {
  const { t } = useTranslation('market');
  const why = useMe().data?.birthDateKnown ? 'adultsOnly' : 'ageUnknown';
  return useIsMinor() ? <Notice>{t(why)}</Notice> : children;
}
