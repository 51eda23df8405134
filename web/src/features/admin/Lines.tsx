import { useTranslation } from 'react-i18next';

const SHOWN_AT_ONCE = 3;

interface LinesProps {
  lines: readonly string[];
  /** How many there are, if `lines` has only the first. */
  total?: number;
  /** Names the folded list, if it is not of changes. */
  summary?: string;
}

/** Lines of text in a table's cell. A long list is folded. */
export function Lines({ lines, total = lines.length, summary }: LinesProps) {
  const { t } = useTranslation('admin');
  const list = (
    <ul className="admin-long admin-lines small">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
      {total > lines.length && (
        <li className="muted">{t('publish.more', { rest: total - lines.length })}</li>
      )}
    </ul>
  );
  if (total === 0) return null;
  if (total <= SHOWN_AT_ONCE) return list;
  return (
    <details>
      <summary>{summary ?? t('publish.changes', { count: total })}</summary>
      {list}
    </details>
  );
}
