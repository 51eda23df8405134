import { Check, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { holds, type Finding } from './finding';
import { fieldName, wordValue } from './wordFinding';

function Values({ finding }: { finding: Finding }) {
  const { t } = useTranslation('fairness');
  const stated = wordValue(finding.field, finding.stated);
  const expected = wordValue(finding.field, finding.expected);
  return (
    <>
      {stated && <p className="mono muted">{stated}</p>}
      {!holds(finding) && (
        <p className="mono bad">{expected ? `${t('expected')} ${expected}` : t('differs')}</p>
      )}
    </>
  );
}

export function Findings({ findings }: { findings: Finding[] }) {
  const { t } = useTranslation('fairness');
  return (
    <ul className="list">
      {findings.map((finding, index) => (
        <li key={index}>
          {holds(finding) ? (
            <Check className="good" role="img" aria-label={t('holds')} />
          ) : (
            <X className="bad" role="img" aria-label={t('differs')} />
          )}
          <div className="grow">
            <b>{fieldName(finding.field)}</b>
            <Values finding={finding} />
          </div>
        </li>
      ))}
    </ul>
  );
}
