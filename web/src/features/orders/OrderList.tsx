import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { api } from '@/api/client';
import { usePaged } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import { dateTime, money } from '@/i18n/format';
import { ButtonLink, Empty, Page, Paged, Segmented } from '@/ui';
import { useAddressOption } from '@/ui/useAddressValue';
import { OrderBadge } from './OrderBadge';
import { useAwaitPayment } from './useOrder';

const ROLES = ['all', 'buyer', 'seller'] as const;

export function OrderList() {
  const { t } = useTranslation('orders');
  const playerId = usePlayerId();
  const [shown, setShown] = useAddressOption('role', ROLES, 'all');
  const role = shown === 'all' ? undefined : shown;
  const list = usePaged(
    ['orders', role],
    (cursor) => api.GET('/api/orders', { params: { query: { role, cursor } } }),
    (page) => page.orders,
    { polls: true },
  );
  useAwaitPayment(list.rows);
  return (
    <Page
      title={t('title')}
      lead={t('lead')}
      actions={
        <Segmented
          label={t('title')}
          value={shown}
          onChange={setShown}
          options={ROLES.map((value) => ({ value, label: t(`roles.${value}`) }))}
        />
      }
    >
      <div className="panel">
        <Paged
          list={list}
          empty={
            <Empty art="scroll" action={<ButtonLink to="/market">{t('toMarket')}</ButtonLink>}>
              {t('empty')}
            </Empty>
          }
        >
          {(orders) => (
            <ul className="list">
              {orders.map((order) => (
                <li key={order.orderId}>
                  <div className="grow">
                    <Link to={`/orders/${order.orderId}`}>{order.description}</Link>
                    <p className="muted small">
                      {t(order.buyerId === playerId ? 'purchase' : 'sale')} ·{' '}
                      {dateTime(order.createdAt)}
                    </p>
                  </div>
                  <span className="price">{money(order.refundOwedCents || order.amountCents)}</span>
                  <OrderBadge status={order.status} />
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </div>
    </Page>
  );
}
