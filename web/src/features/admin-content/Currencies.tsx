import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { group, line, toggle } from '@/features/admin/form';
import { yesOrNo } from '@/features/admin/labels';
import { codeColumn, column } from '@/features/admin/table';
import { write } from '@/intent';
import { Collection, named } from './Collection';

type Currency = Schemas['CurrencyRules'];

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
      ]}
      field={() =>
        group<Currency>({ name: line(t('admin:name')), purchasable: toggle(t('purchasable')) })
      }
      put={(request) => write.PUT('/api/admin/content/currencies/{id}', request)}
    />
  );
}
