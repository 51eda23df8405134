import { useTranslation } from 'react-i18next';
import { useUses } from '@/api/mechanics';
import { options } from '@/features/admin/form';
import { kindOptions, kindsOf } from '@/features/admin/labels';
import { PagedTable } from '@/features/admin/table';
import { useSearch } from '@/features/admin/useSearch';
import { SelectField, Switch, TextField } from '@/ui';
import { useAddressOption, useAddressFlag } from '@/ui/useAddressValue';
import { useItemTable } from './itemTable';
import { loadItems } from './loadItems';
import { PriceList } from './PriceList';

const SORTS = ['name', 'cheapest', 'dearest'] as const;

export function Catalog() {
  const { t } = useTranslation(['admin-content', 'ui']);
  const { q, input } = useSearch();
  const table = useItemTable();
  const kinds = kindsOf(useUses());
  const [kind, setKind] = useAddressOption('kind', [...kinds, ''], '');
  const [sort, setSort] = useAddressOption('sort', SORTS, 'name');
  const [includeRetired, setIncludeRetired] = useAddressFlag('retired');
  const filter = { q, kind: kind === '' ? undefined : kind, sort, includeRetired };
  return (
    <div className="panel">
      <div className="admin-lead">
        <p className="muted">{t('catalog.lead')}</p>
        <PriceList />
      </div>
      <div className="admin-filters">
        <TextField label={t('ui:search')} {...input} />
        <SelectField
          label={t('kind')}
          value={kind}
          options={[{ value: '', label: t('ui:all') }, ...kindOptions(kinds)]}
          onChange={(event) => setKind(event.target.value)}
        />
        <SelectField
          label={t('ui:sort')}
          value={sort}
          options={options(SORTS, (each) => t(`catalog.${each}`))}
          onChange={(event) => setSort(event.target.value)}
        />
        <Switch
          label={t('catalog.retired')}
          checked={includeRetired}
          onChange={setIncludeRetired}
        />
      </div>
      <PagedTable
        {...table}
        queryKey={['catalog', filter]}
        load={(paging) => loadItems({ ...filter, ...paging })}
        rowsOf={(page) => page.items}
      />
    </div>
  );
}
