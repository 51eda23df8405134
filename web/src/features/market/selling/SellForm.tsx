import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsMinor } from '@/api/queries';
import { HeroLine } from '@/features/heroes/HeroLine';
import { ItemLine } from '@/features/items/ItemIcon';
import { Button, Loading } from '@/ui';
import { AccountLink } from '../AccountLink';
import { CurrencyChoice } from '../price/CurrencyChoice';
import { useTradableCurrencies } from '../useTradableCurrencies';
import { PriceHistory } from '../PriceHistory';
import { useAccountLink } from '../useAccountLink';
import { AskingForm, type AskingFormProps } from './AskingForm';
import { marketIdentity } from './sellable';

type SellFormProps = Omit<AskingFormProps, 'currency'> & { onBack: () => void };

/** Begins in reais for those who can be paid in them, and otherwise in a currency. */
export function SellForm({ onBack, ...form }: SellFormProps) {
  const { t } = useTranslation('market');
  const { goods } = form;
  const link = useAccountLink();
  const takesPix = !useIsMinor() && link.data?.status === 'linked';
  const [firstCurrency] = useTradableCurrencies();
  const [chosen, setChosen] = useState<{ currency?: string }>();
  if (!link.isFetched) return <Loading />;
  const { currency } = chosen ?? { currency: takesPix ? undefined : firstCurrency };
  return (
    <>
      <div className="row">
        {'level' in goods ? <HeroLine hero={goods} /> : <ItemLine item={goods} />}
        <Button size="small" onClick={onBack}>
          {t('sell.change')}
        </Button>
      </div>
      <CurrencyChoice
        label={t('sell.currency')}
        value={currency}
        onChange={(currency) => setChosen({ currency })}
      />
      {currency || takesPix ? <AskingForm {...form} currency={currency} /> : <AccountLink />}
      <PriceHistory {...marketIdentity(goods)} currency={currency} isStack={'quantity' in goods} />
    </>
  );
}
