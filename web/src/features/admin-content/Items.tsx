import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { useUses } from '@/api/mechanics';
import { ApiError, hasCode } from '@/api/problem';
import type { Schemas } from '@/api/types';
import { kindsOf } from '@/features/admin/labels';
import type { Publishing } from '@/features/admin/publish/Preview';
import { Edit } from '@/features/admin/publish/Publish';
import { PagedTable } from '@/features/admin/table';
import { write } from '@/intent';
import { Segmented } from '@/ui';
import { useAddressOption } from '@/ui/useAddressValue';
import { useItemForm } from './itemForm';
import { useItemTable } from './itemTable';
import { loadItems } from './loadItems';

async function isTaken(id: string) {
  try {
    await api.GET('/api/catalog/items/{id}', { params: { path: { id } } });
    return true;
  } catch (error) {
    if (hasCode(error, 'ITEM_NOT_FOUND')) return false;
    throw error;
  }
}

/** The route would replace an item that has this id, which is not what "new" means. */
async function create(item: Schemas['CatalogItem'], query: Publishing) {
  if (query.dryRun && (await isTaken(item.id))) throw new ApiError(409, 'ITEM_ID_TAKEN', '');
  return write.PUT('/api/admin/catalog/items', { params: { query }, body: { items: [item] } });
}

export function Items() {
  const { t } = useTranslation(['admin-content', 'items']);
  const itemForm = useItemForm();
  const table = useItemTable();
  const kinds = kindsOf(useUses()).filter((kind) => kind !== 'collectible');
  const [kind, setKind] = useAddressOption('kind', kinds, 'equipment');
  return (
    <div className="panel">
      <div className="admin-lead">
        <p className="muted">{t('item.lead')}</p>
        <Edit
          label={t('item.new')}
          look={{ variant: 'primary', icon: Plus }}
          field={() => itemForm()}
          send={create}
        />
      </div>
      <Segmented
        label={t('kind')}
        value={kind}
        options={kinds.map((value) => ({ value, label: t(`items:kind.${value}`) }))}
        onChange={setKind}
      />
      <PagedTable
        {...table}
        queryKey={['items', kind]}
        load={(paging) => loadItems({ kind, includeRetired: true, sort: 'name', ...paging })}
        rowsOf={(page) => page.items}
      />
    </div>
  );
}
