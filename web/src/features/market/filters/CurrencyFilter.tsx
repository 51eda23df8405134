import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { CurrencyChoice } from '../price/CurrencyChoice';

export function CurrencyFilter({ value }: { value?: string }) {
  const { t } = useTranslation('market');
  const [, setSearch] = useSearchParams();
  const choose = (currency?: string) => {
    const next = new URLSearchParams(location.search);
    // A range means nothing in another currency.
    for (const name of ['currency', 'min', 'max']) next.delete(name);
    if (currency) next.set('currency', currency);
    setSearch(next, { replace: true, preventScrollReset: true });
  };
  return <CurrencyChoice label={t('filters.currency')} value={value} onChange={choose} />;
}
