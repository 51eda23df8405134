import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { api } from '@/api/client';
import { ApiError } from '@/api/problem';
import type { Schemas } from '@/api/types';
import {
  codeColumn,
  column,
  dateColumn,
  moneyColumn,
  PagedTable,
  playerColumn,
} from '@/features/admin/table';
import { useSearch } from '@/features/admin/useSearch';
import { OrderBadge } from '@/features/orders/OrderBadge';
import { Badge, Panel, TextField } from '@/ui';

interface Filter {
  paymentId?: string;
  playerId?: string;
  /** An order's id, a payment's or a player's, which can look alike. */
  id?: string;
}

const OUR_ID = /^[\da-f]{32}$/i;

async function find(
  { id, ...filter }: Filter,
  paging: { cursor?: string; limit?: number },
): Promise<{ data?: Schemas['Cases'] }> {
  if (id === undefined)
    return api.GET('/api/admin/orders', { params: { query: { ...filter, ...paging } } });
  try {
    const { data } = await api.GET('/api/admin/orders/{id}', { params: { path: { id } } });
    return { data: { orders: data ? [data] : [] } };
  } catch (error) {
    if (!(error instanceof ApiError) || ![404, 422].includes(error.status)) throw error;
    const ofPayment = await find({ paymentId: id }, paging);
    return ofPayment.data?.orders.length || !OUR_ID.test(id)
      ? ofPayment
      : find({ playerId: id }, paging);
  }
}

export function OrderTable({ filter, empty }: { filter: Filter; empty?: string }) {
  const { t } = useTranslation(['admin-money', 'admin', 'orders']);
  return (
    <PagedTable<Schemas['Cases'], Schemas['Case']>
      name={t('admin:view.orders')}
      empty={empty ?? t('order.none')}
      queryKey={['orders', filter]}
      load={(paging) => find(filter, paging)}
      rowsOf={(page) => page.orders}
      columns={[
        column(
          t('orders:order'),
          (order) => order.description,
          (order) => <Link to={`/admin/orders/${order.orderId}`}>{order.description}</Link>,
        ),
        column(
          t('admin:status'),
          ({ status }) => t(`orders:status.${status}`),
          ({ status, deliveredUnpaidBy }) => (
            <>
              <OrderBadge status={status} />{' '}
              {deliveredUnpaidBy && <Badge tone="warn">{t('order.unpaid')}</Badge>}
            </>
          ),
        ),
        moneyColumn(t('orders:amount'), (order) => order.amountCents),
        moneyColumn(t('order.owed'), (order) =>
          order.status === 'refundOwed' ? order.leftToReturnCents : undefined,
        ),
        playerColumn(t('order.buyer'), (order) => order.buyerId),
        playerColumn(t('order.seller'), (order) => order.sellerId),
        dateColumn(t('orders:opened'), (order) => order.createdAt),
        codeColumn(t('orders:paymentId'), (order) => order.paymentId),
      ]}
    />
  );
}

export function Orders() {
  const { t } = useTranslation('admin-money');
  const { q, input } = useSearch();

  return (
    <Panel title={t(q ? 'order.found' : 'order.waiting')} note={q ? undefined : t('order.which')}>
      <TextField label={t('order.search')} hint={t('order.searchHint')} {...input} />
      <OrderTable filter={q ? { id: q } : {}} empty={q ? undefined : t('order.noneWaiting')} />
    </Panel>
  );
}
