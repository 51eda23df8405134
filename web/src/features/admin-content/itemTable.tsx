import { t } from 'i18next';
import { useUses } from '@/api/mechanics';
import { IN_ROW } from '@/features/admin/DialogButton';
import { yesOrNo } from '@/features/admin/labels';
import { Edit, Publish } from '@/features/admin/publish/Publish';
import { codeColumn, column, moneyColumn, type TableProps } from '@/features/admin/table';
import { ItemLine } from '@/features/items/ItemIcon';
import { lookOfCatalogItem } from '@/features/items/look';
import { write } from '@/intent';
import { useItemForm } from './itemForm';
import type { ListedItem } from './loadItems';
import { stateColumn } from './stateColumn';

const buttons = (
  { baseRevision, ...item }: ListedItem,
  itemForm: ReturnType<typeof useItemForm>,
) => (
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

export function useItemTable(): TableProps<ListedItem> {
  const itemForm = useItemForm();
  const upgradable = column<ListedItem>(t('admin-content:item.upgradable'), (item) =>
    yesOrNo(item.isUpgradable),
  );
  const hasUpgrades = useUses()('upgrade');
  return {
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
      ...(hasUpgrades ? [upgradable] : []),
      stateColumn((item) => item.retired),
    ],
    actions: { id: (item) => item.id, buttons: (item) => buttons(item, itemForm) },
  };
}
