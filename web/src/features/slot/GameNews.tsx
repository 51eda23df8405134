import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { explain } from '@/api/explain';
import { useUses } from '@/api/mechanics';
import { hasCode } from '@/api/problem';
import { Notice } from '@/ui';
import type { Game } from './useGame';

export function GameNews({ game: { news, error } }: { game: Game }) {
  const { t } = useTranslation('slot');
  const hasStore = useUses()('market');
  if (error)
    return (
      <Notice tone="bad">
        {explain(error)}{' '}
        {hasCode(error, 'INSUFFICIENT_FUNDS') && hasStore && (
          <Link to="/store">{t('buyCredits')}</Link>
        )}
        {hasCode(error, 'LIMITS_REQUIRED') && <Link to="/settings">{t('setLimits')}</Link>}
      </Notice>
    );
  return (
    news && (
      <Notice tone="warn" live>
        {t(`news.${news}`)}
      </Notice>
    )
  );
}
