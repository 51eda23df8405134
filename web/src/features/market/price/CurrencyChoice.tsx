import { useTranslation } from 'react-i18next';
import { currencyName } from '@/features/items/terms';
import { Segmented } from '@/ui';
import { useTradableCurrencies } from '../useTradableCurrencies';

/** No currency's id can have a space. */
const REAIS = 'in reais';

interface CurrencyChoiceProps {
  label: string;
  value: string | undefined;
  onChange: (currency: string | undefined) => void;
}

export function CurrencyChoice({ label, value, onChange }: CurrencyChoiceProps) {
  const { t } = useTranslation('market');
  const options = useTradableCurrencies().map((id) => ({
    value: id,
    label: id === 'gold' ? t('currency.gold') : currencyName(id),
  }));
  return (
    <div className="row">
      <span className="muted small" aria-hidden>
        {label}
      </span>
      <Segmented
        label={label}
        value={value ?? REAIS}
        onChange={(chosen) => onChange(chosen === REAIS ? undefined : chosen)}
        options={[{ value: REAIS, label: t('currency.reais') }, ...options]}
      />
    </div>
  );
}
