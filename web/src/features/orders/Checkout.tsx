import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { refreshScreen } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { dateTime, money } from '@/i18n/format';
import { Async, ButtonLink, Facts, Loading, Notice, Page, Panel } from '@/ui';
import { Art } from '@/ui/art/Art';
import { CancelOrder } from './CancelOrder';
import { meaningOf } from './meaningOf';
import { ORDER_TONES, OrderBadge } from './OrderBadge';
import { Pix } from './Pix';
import { useOrder } from './useOrder';
import { Whereabouts } from './Whereabouts';

export function Checkout() {
  const { t } = useTranslation('orders');
  const { orderId: id = '' } = useParams();
  const order = useOrder(id);
  const isDelivered = order.data?.status === 'delivered';
  useEffect(() => {
    if (isDelivered) void refreshScreen();
  }, [isDelivered]);
  return (
    <Page
      title={t('order')}
      actions={
        <ButtonLink to="/orders" size="small">
          {t('allOrders')}
        </ButtonLink>
      }
    >
      <Async query={order}>{(order) => <Details order={order} />}</Async>
    </Page>
  );
}

function Details({ order }: { order: Schemas['Order'] }) {
  const { t } = useTranslation('orders');
  const isBuyer = usePlayerId() === order.buyerId;
  const { status } = order;
  return (
    <div className="columns">
      {isBuyer && (
        <Panel title={t('payment')} className="checkout">
          {status === 'creating' && <Loading />}
          {status === 'pending' && order.qrCode && (
            <Pix code={order.qrCode} amountCents={order.amountCents} expiresAt={order.expiresAt} />
          )}
          {status === 'delivered' && <Art name="box" className="centred" />}
          <div role="status">
            <Notice tone={ORDER_TONES[status]} live={false}>
              {meaningOf(order)}
            </Notice>
          </div>
          {(status === 'pending' || status === 'creating') && <CancelOrder order={order} />}
          {status === 'delivered' && <Whereabouts order={order} />}
        </Panel>
      )}
      <Panel title={order.description} actions={<OrderBadge status={status} />}>
        <Facts
          rows={[
            [t('amount'), <span className="price">{money(order.amountCents)}</span>],
            ...(isBuyer ? [] : [[t('fee'), money(order.feeCents)] as const]),
            ...(order.refundedCents > 0
              ? [[t('refunded'), money(order.refundedCents)] as const]
              : []),
            ...(order.refundOwedCents > 0
              ? [
                  [
                    t('owed'),
                    <span className="price">{money(order.refundOwedCents)}</span>,
                  ] as const,
                ]
              : []),
            [t('opened'), dateTime(order.createdAt)],
            [t('order'), <code>{order.orderId}</code>],
            [t('paymentId'), <code data-testid="payment-id">{order.paymentId ?? '–'}</code>],
          ]}
        />
        {order.failureReason && (
          <details className="muted small">
            <summary>{t('failureReason')}</summary>
            <code lang="en">{order.failureReason}</code>
          </details>
        )}
      </Panel>
    </div>
  );
}
