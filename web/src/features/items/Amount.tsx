import './items.css';
import { useTranslation } from 'react-i18next';
import { compact, money, number } from '@/i18n/format';
import { Art } from '@/ui/art/Art';
import { currencyName, isCredits, useTerms } from './terms';

interface AmountProps {
  currency: string;
  value: number;
  short?: boolean;
}

/** A studio's currency has no picture, so its name shows. */
function OwnAmount({ currency, figure }: { currency: string; figure: string }) {
  return (
    <span className="amount">
      {figure} <span className="amount-name">{useTerms().currencyName(currency)}</span>
    </span>
  );
}

export function Amount({ currency, value, short }: AmountProps) {
  // Renders again when the language changes.
  useTranslation();
  const art = isCredits(currency) ? 'credits' : currency;
  const figure = art === 'credits' ? money(value) : (short ? compact : number)(value);
  if (art !== 'gold' && art !== 'diamonds' && art !== 'credits')
    return <OwnAmount currency={currency} figure={figure} />;
  return (
    <span className="amount" title={currencyName(currency)}>
      <Art name={art} />
      {figure}
      <span className="visually-hidden"> {currencyName(currency)}</span>
    </span>
  );
}
