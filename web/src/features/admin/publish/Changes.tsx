import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { number } from '@/i18n/format';
import { Facts, Notice } from '@/ui';
import { wordChanges } from './wordChanges';
import { wordWarnings } from './wordWarnings';

export function Changes({ review }: { review: Schemas['Publication'] }) {
  const { t } = useTranslation('admin');
  const { changeCount, warningDetails } = review;
  const warnings = wordWarnings(warningDetails, review.warnings);
  const changes = wordChanges(review.changeDetails, review.changes);
  const counts = ['created', 'updated', 'unchanged', 'total'] as const;
  return (
    <>
      {review.created + review.updated > 1 && (
        <Facts tiles rows={counts.map((key) => [t(`publish.${key}`), number(review[key])])} />
      )}
      {warnings.length > 0 && (
        <Notice tone="warn">
          <b>{t('publish.warnings')}</b>
          <ul className="admin-warnings" lang={warningDetails.length > 0 ? undefined : 'en'}>
            {warnings.map((warning, index) => (
              <li key={index}>{warning}</li>
            ))}
          </ul>
        </Notice>
      )}
      <h3>{changeCount > 0 ? t('publish.changes', { count: changeCount }) : t('publish.same')}</h3>
      {changeCount > 0 && (
        <ul
          className="admin-changes admin-lines small"
          tabIndex={0}
          aria-label={t('publish.preview')}
        >
          {changes.map((change, index) => (
            <li key={index}>{change}</li>
          ))}
          {changeCount > changes.length && (
            <li className="muted">{t('publish.more', { rest: changeCount - changes.length })}</li>
          )}
        </ul>
      )}
    </>
  );
}
