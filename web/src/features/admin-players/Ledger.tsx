import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { ItemPicker, options } from '@/features/admin/form';
import { currencyLabel } from '@/features/admin/labels';
import { CURRENCIES } from '@/features/items/taxonomy';
import { useTerms } from '@/features/items/terms';
import { entryName } from '@/features/ledger/entryName';
import { SelectField, TextField } from '@/ui';
import { useAddressOption, useAddressValue } from '@/ui/useAddressValue';
import { Entries } from './Entries';

/** A date box reports a year while its digits are still being typed. */
const WHOLE_DATE = /^2\d{3}-\d\d-\d\d$/;

function DateFilter({ label, name }: { label: string; name: string }) {
  const [date, setDate] = useAddressValue(name);
  return (
    <TextField
      label={label}
      type="date"
      defaultValue={date}
      onChange={({ target }) => setDate(WHOLE_DATE.test(target.value) ? target.value : '')}
    />
  );
}

export function Ledger({ id }: { id: string }) {
  const { t } = useTranslation(['admin-players', 'admin', 'ledger', 'ui']);
  const { ownCurrencies } = useTerms();
  const currencies = options([...ownCurrencies, ...CURRENCIES], currencyLabel);
  const kinds = options(Object.keys(t('ledger:entry', { returnObjects: true })), entryName).sort(
    (a, b) => a.label.localeCompare(b.label),
  );
  const [itemId, setItemId] = useAddressValue('item');
  const [currency, setCurrency] = useAddressOption(
    'currency',
    currencies.map(({ value }) => value),
    '',
  );
  const [kind, setKind] = useAddressOption(
    'kind',
    kinds.map(({ value }) => value),
    '',
  );
  const [[from], [to]] = [useAddressValue('from'), useAddressValue('to')];
  const filter = Object.fromEntries(
    Object.entries({ itemId, currency, kind, from, to }).filter(([, value]) => value !== ''),
  );
  const any = { value: '', label: t('ui:all') };
  return (
    <>
      <div className="admin-filters admin-even" role="group" aria-label={t('filter.title')}>
        <ItemPicker
          label={t('admin:item')}
          none={t('ui:all')}
          value={itemId}
          onChange={setItemId}
        />
        <SelectField
          label={t('admin:currency')}
          value={currency}
          options={[any, ...currencies]}
          onChange={(event) => setCurrency(event.target.value)}
        />
        <SelectField
          label={t('admin:what')}
          value={kind}
          options={[any, ...kinds]}
          onChange={(event) => setKind(event.target.value)}
        />
        <DateFilter label={t('filter.from')} name="from" />
        <DateFilter label={t('filter.to')} name="to" />
      </div>
      {(from || to) && <p className="muted small">{t('filter.days')}</p>}
      <Entries
        name={t('part.ledger')}
        empty={Object.keys(filter).length > 0 ? t('filter.none') : undefined}
        queryKey={['ledger', id, filter]}
        load={(paging) =>
          api.GET('/api/admin/players/{id}/ledger', {
            params: { path: { id }, query: { ...filter, ...paging } },
          })
        }
        rowsOf={(page) => page.entries}
      />
    </>
  );
}
