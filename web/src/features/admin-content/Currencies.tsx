import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { group, line, mapped, preset, toggle } from '@/features/admin/form';
import { yesOrNo } from '@/features/admin/labels';
import { codeColumn, column } from '@/features/admin/table';
import { write } from '@/intent';
import { Collection, named } from './Collection';

type Currency = Schemas['CurrencyRules'];

/** On is left out, so that saving a currency as it is changes nothing. */
const onUnlessOff = (label: string) =>
  mapped<boolean, boolean | undefined>(
    preset(toggle(label), true),
    (on) => (on ? undefined : false),
    (on) => on,
  );

export function Currencies() {
  const { t } = useTranslation(['admin-content', 'admin']);
  return (
    <Collection<Currency>
      view="currencies"
      adds
      pieces={({ rules }) => named(rules.currencies)}
      columns={() => [
        codeColumn(t('admin:id'), ({ id }) => id),
        column(t('purchasable'), ({ value }) => yesOrNo(value.purchasable)),
        column(t('tradableCurrency'), ({ value }) => yesOrNo(value.tradable ?? true)),
      ]}
      field={() =>
        group<Currency>({
          name: line(t('admin:name')),
          purchasable: toggle(t('purchasable')),
          tradable: onUnlessOff(t('tradableCurrency')),
        })
      }
      put={(request) => write.PUT('/api/admin/content/currencies/{id}', request)}
    />
  );
}
