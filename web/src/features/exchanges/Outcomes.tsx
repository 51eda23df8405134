import { useTranslation } from 'react-i18next';
import { BundleList } from '@/features/items/BundleList';
import { locale } from '@/i18n';
import { number } from '@/i18n/format';
import { isDraw, type Exchange } from './useExchange';

/** By significant digits, so that a rare prize is not shown as 0%, nor missing it as 100%. */
const chance = (fraction: number) =>
  fraction.toLocaleString(locale(), {
    style: 'percent',
    maximumSignificantDigits: fraction > 0.9999 ? 12 : 5,
  });

interface OutcomesProps {
  exchange: Exchange;
  itemNames: Record<string, string>;
}

export function Outcomes({ exchange, itemNames }: OutcomesProps) {
  const { t } = useTranslation('exchanges');
  const { outcomes, totalWeight } = exchange;
  return (
    <>
      <h3>{t(isDraw(exchange) ? 'oneOf' : 'gives')}</h3>
      <ul className="list exchange-outcomes">
        {outcomes.map(({ weight, give }, position) => (
          <li key={position}>
            <BundleList bundle={give} itemNames={itemNames} empty={t('nothing')} />
            {isDraw(exchange) && (
              <b className="push" title={`${number(weight)} / ${number(totalWeight)}`}>
                {chance(weight / totalWeight)}
              </b>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
