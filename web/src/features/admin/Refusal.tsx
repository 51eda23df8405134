import { useTranslation } from 'react-i18next';
import { explain } from '@/api/explain';
import { ApiError, isUnanswered } from '@/api/problem';
import { Notice } from '@/ui';

/** The server's own words, unless the refusal's limits have said it all. */
function technicalNote(error: unknown) {
  if (!(error instanceof ApiError) || isUnanswered(error)) return '';
  const { min, max, needed } = error.particulars;
  return (min ?? max ?? needed) == null ? error.detail : '';
}

export function Refusal({ error }: { error: unknown }) {
  const { t } = useTranslation('admin');
  if (!error) return null;
  const note = technicalNote(error);
  return (
    <Notice tone="bad">
      <p className="admin-lines">{explain(error)}</p>
      {note && (
        <details className="small">
          <summary>{t('technicalNote')}</summary>
          <p className="admin-lines" lang="en">
            {note}
          </p>
        </details>
      )}
    </Notice>
  );
}
