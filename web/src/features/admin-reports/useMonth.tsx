import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { todayInSaoPaulo } from '@/features/admin/saoPaulo';
import { locale } from '@/i18n';
import { SelectField } from '@/ui';

/** A reconciliation searches Mercado Pago and a report can be long, so neither is read again unasked. */
export const READ_ONCE = { staleTime: 'static', gcTime: 0, retry: false } as const;

/** One of the last `count` months, which is kept in the address, and the field that chooses it. */
export function useMonth(count: number) {
  const { t } = useTranslation('admin-reports');
  const [params, setParams] = useSearchParams();
  const today = new Date(todayInSaoPaulo());
  const options = Array.from({ length: count }, (_, back) => {
    const first = new Date(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - back));
    return {
      value: first.toISOString().slice(0, 7),
      label: first.toLocaleDateString(locale(), {
        month: 'long',
        year: 'numeric',
        timeZone: 'UTC',
      }),
    };
  });
  const month = (options.find(({ value }) => value === params.get('month')) ?? options[0])?.value;
  const picker = (
    <SelectField
      label={t('month')}
      value={month}
      options={options}
      onChange={(event) => setParams({ month: event.target.value })}
    />
  );
  return { month: month ?? '', picker };
}
