import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import { PlayerLink } from '@/features/admin/PlayerLink';
import { OrderBadge } from '@/features/orders/OrderBadge';
import { dateTime, money } from '@/i18n/format';
import { Async, Facts, Notice, Panel } from '@/ui';
import { Rulings } from './Rulings';

export function OrderCase({ id }: { id: string }) {
  const { t } = useTranslation(['admin-money', 'admin', 'orders']);
  const query = useQuery({
    queryKey: ['admin', 'order', id],
    queryFn: () => unwrap(api.GET('/api/admin/orders/{id}', { params: { path: { id } } })),
  });
  return (
    <Async query={query}>
      {(order) => (
        <div className="columns">
          <Panel title={order.description} actions={<OrderBadge status={order.status} />}>
            {order.blocksBuyer && <Notice tone="warn">{t('order.blocksBuyer')}</Notice>}
            {order.deliveredUnpaidBy && (
              <Notice tone="warn">
                {t('order.deliveredUnpaid')} <PlayerLink id={order.deliveredUnpaidBy} />
              </Notice>
            )}
            {order.tooLateToRefund && order.status === 'refundOwed' && (
              <Notice tone="warn">{t('order.tooLate')}</Notice>
            )}
            {order.repaidOutside && (
              <Notice>
                {t('order.repaid', { amount: money(order.repaidOutside.amountCents) })}{' '}
                <code>{order.repaidOutside.receiptId}</code>
              </Notice>
            )}
            {(order.trouble ?? order.failureReason) && (
              <Notice tone="warn">
                {t('order.trouble')} {order.trouble ?? order.failureReason}
              </Notice>
            )}
            <Facts
              rows={[
                [t('orders:amount'), money(order.amountCents)],
                [t('orders:fee'), money(order.feeCents)],
                [t('orders:refunded'), money(order.refundedCents)],
                ...(order.status === 'refundOwed'
                  ? [
                      [
                        t('order.owed'),
                        <span className="price">{money(order.leftToReturnCents)}</span>,
                      ] as const,
                    ]
                  : []),
                [t('order.buyer'), <PlayerLink id={order.buyerId} />],
                [
                  t('order.seller'),
                  order.sellerId ? <PlayerLink id={order.sellerId} /> : t('order.store'),
                ],
                [t('order.goods'), t(`custody.${order.custody}`)],
                [t('orders:paymentId'), <code>{order.paymentId ?? '–'}</code>],
                [t('admin:id'), <code>{order.orderId}</code>],
              ]}
            />
            <Rulings order={order} />
          </Panel>
          <Panel title={t('order.timeline')}>
            <ol className="list">
              {order.timeline.map(({ at, status, staffId }, index) => (
                <li key={index}>
                  <OrderBadge status={status} />
                  {staffId && <PlayerLink id={staffId} />}
                  <span className="muted small push">{dateTime(at)}</span>
                </li>
              ))}
            </ol>
          </Panel>
        </div>
      )}
    </Async>
  );
}
