import type { UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { compact } from '@/i18n/format';
import { Async } from '@/ui';
import { perHour } from './perHour';

const RATES = ['gold', 'xp', 'kills'] as const;

interface RatesProps {
  present?: Schemas['Hunt'] | null;
  quote: UseQueryResult<Schemas['Hunt']>;
}

function Rate({ amount, before = amount }: { amount: number; before?: number }) {
  if (amount === before) return <td>{compact(amount)}</td>;
  return (
    <td className={amount > before ? 'good' : 'bad'}>
      <span aria-hidden>{amount > before ? '▲' : '▼'}</span> {compact(amount)}
    </td>
  );
}

/** What another stage would earn, beside what the party earns now. */
export function Rates({ present, quote }: RatesProps) {
  const { t } = useTranslation('hunt');
  return (
    <Async query={quote}>
      {(there) => (
        <div className="hunt-rates">
          <table className="table">
            <thead>
              <tr>
                <th scope="col">{t('rates.title')}</th>
                {present && <th scope="col">{t('rates.now')}</th>}
                <th scope="col">{t('rates.there')}</th>
              </tr>
            </thead>
            <tbody>
              {RATES.map((name) => {
                const before = present ? perHour(present, name) : undefined;
                return (
                  <tr key={name}>
                    <th scope="row">{t(`counter.${name}`)}</th>
                    {before !== undefined && <td>{compact(before)}</td>}
                    <Rate amount={perHour(there, name)} before={before} />
                  </tr>
                );
              })}
            </tbody>
          </table>
          {!there.run.beatsBoss && <p className="warn small">{t('rates.outmatched')}</p>}
        </div>
      )}
    </Async>
  );
}
