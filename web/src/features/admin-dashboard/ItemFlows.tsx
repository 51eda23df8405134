import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import type { Schemas } from '@/api/types';
import { ItemPicker } from '@/features/admin/form';
import { column, numberColumn, PagedTable } from '@/features/admin/table';
import { ItemName } from '@/features/items/ItemName';
import { entryName } from '@/features/ledger/entryName';
import { number } from '@/i18n/format';
import { Badge, Panel } from '@/ui';
import { useAddressValue } from '@/ui/useAddressValue';
import { netOf, type Flow } from './flows';

const kindsColumn = (title: string, side: 'sources' | 'sinks') =>
  column<Flow>(
    title,
    (flow) => flow[side].map(({ kind, amount }) => `${entryName(kind)}: ${amount}`).join(' | '),
    (flow) =>
      flow[side].length > 0 && (
        <div className="row admin-long admin-movements">
          {flow[side].map(({ kind, amount }) => (
            <Badge key={kind} tone={side === 'sources' ? 'good' : 'bad'}>
              {entryName(kind)}: {number(amount)}
            </Badge>
          ))}
        </div>
      ),
  );

export function ItemFlows() {
  const { t } = useTranslation(['admin-dashboard', 'admin', 'ui']);
  const [itemId, setItemId] = useAddressValue('item');
  return (
    <Panel title={t('flow.ofItems')} note={t('sinceStart')}>
      <p className="muted">{t('flow.lead')}</p>
      <div className="admin-narrow">
        <ItemPicker
          label={t('admin:item')}
          none={t('ui:all')}
          value={itemId}
          onChange={setItemId}
        />
      </div>
      <PagedTable<Schemas['ItemFlows'], Flow>
        name={t('flow.ofItems')}
        empty={t(itemId ? 'flow.notThisItem' : 'flow.noItems')}
        queryKey={['item-flows', itemId]}
        load={(paging) =>
          api.GET('/api/admin/dashboard/items', {
            params: { query: { itemId: itemId || undefined, ...paging } },
          })
        }
        rowsOf={(page) => page.items}
        columns={[
          column(
            t('admin:item'),
            ({ id }) => id,
            ({ id }) => <ItemName itemId={id} />,
          ),
          numberColumn(t('flow.minted'), (flow) => flow.minted),
          numberColumn(t('flow.burnt'), (flow) => flow.burnt),
          numberColumn(t('flow.net'), netOf),
          kindsColumn(t('flow.sources'), 'sources'),
          kindsColumn(t('flow.sinks'), 'sinks'),
        ]}
      />
    </Panel>
  );
}
