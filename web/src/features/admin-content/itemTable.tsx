import { t } from 'i18next';
import { IN_ROW } from '@/features/admin/DialogButton';
import { yesOrNo } from '@/features/admin/labels';
import { Edit, Publish } from '@/features/admin/publish/Publish';
import { codeColumn, column, moneyColumn, type TableProps } from '@/features/admin/table';
import { ItemLine } from '@/features/items/ItemIcon';
import { lookOfCatalogItem } from '@/features/items/look';
import { write } from '@/intent';
import { itemForm } from './itemForm';
import type { ListedItem } from './loadItems';
import { stateColumn } from './stateColumn';

const buttons = ({ baseRevision, ...item }: ListedItem) => (
  <>
    <Edit
      label={t('admin-content:edit')}
      title={item.name}
      look={IN_ROW}
      field={() => itemForm(item)}
      initial={item}
      baseRevision={baseRevision}
      send={(edited, query) =>
        write.PUT('/api/admin/catalog/items', { params: { query }, body: { items: [edited] } })
      }
    />
    {!item.retired && (
      <Publish
        label={t('admin-content:retire')}
        title={t('admin-content:retireOne', { name: item.name })}
        look={{ ...IN_ROW, variant: 'ghost' }}
        baseRevision={baseRevision}
        send={(query) =>
          write.DELETE('/api/admin/catalog/items/{id}', {
            params: { path: { id: item.id }, query },
          })
        }
      >
        {t('admin-content:item.retireNote')}
      </Publish>
    )}
  </>
);

export const itemTable = (): TableProps<ListedItem> => ({
  name: t('admin:items'),
  empty: t('admin:form.noItem'),
  columns: [
    column(
      t('admin:name'),
      (item) => item.name,
      (item) => <ItemLine item={lookOfCatalogItem(item)} />,
    ),
    codeColumn(t('admin:id'), (item) => item.id),
    moneyColumn(t('admin:value'), (item) => item.valueCents),
    column(t('admin-content:item.upgradable'), (item) => yesOrNo(item.isUpgradable)),
    stateColumn((item) => item.retired),
  ],
  actions: { id: (item) => item.id, buttons },
});
