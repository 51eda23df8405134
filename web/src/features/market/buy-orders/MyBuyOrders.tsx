import { QrCode } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { usePaged } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { dateTime, number } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Badge, Button, ButtonLink, Empty, Paged, Panel } from '@/ui';
import { OrderLine } from './OrderLine';
import { PlaceOrder } from './PlaceOrder';

const TONES = {
  open: 'good',
  filled: 'good',
  cancelled: 'neutral',
  expired: 'neutral',
  unpaid: 'bad',
} as const;

export function MyBuyOrders() {
  const { t } = useTranslation('market');
  const list = usePaged(
    ['my-buy-orders'],
    (cursor) => api.GET('/api/market/buy-orders/mine', { params: { query: { cursor } } }),
    (page) => page.buyOrders,
    { polls: true },
  );
  return (
    <Panel title={t('buyOrders.mine')} actions={<PlaceOrder />}>
      <Paged list={list} empty={<Empty art="scroll">{t('buyOrders.noneMine')}</Empty>}>
        {(orders) => (
          <ul className="list">
            {orders.map((order) => (
              <Row key={order.id} order={order} />
            ))}
          </ul>
        )}
      </Paged>
    </Panel>
  );
}

function Row({ order }: { order: Schemas['BuyOrder'] }) {
  const { t } = useTranslation('market');
  const { id, status, quantity, remaining, openOrderId } = order;
  const cancel = useIntent(() =>
    write.POST('/api/market/buy-orders/{id}/cancel', { params: { path: { id } } }),
  );
  return (
    <li>
      <OrderLine
        order={order}
        note={t('buyOrders.delivered', {
          delivered: number(quantity - remaining),
          quantity: number(quantity),
        })}
      />
      <div className="row offer-actions">
        <Badge tone={openOrderId ? 'warn' : TONES[status]}>
          {t(openOrderId ? 'buyOrders.awaitingPix' : `buyOrders.status.${status}`)}
        </Badge>
        {openOrderId ? (
          <ButtonLink
            to={`/orders/${openOrderId}`}
            className="push"
            size="small"
            variant="primary"
            icon={QrCode}
          >
            {t('buyOrders.pay')}
          </ButtonLink>
        ) : (
          status === 'open' && (
            <>
              <span className="muted small grow">
                {t('until')} {dateTime(order.expiresAt)}
              </span>
              <Button size="small" busy={cancel.isPending} onClick={() => cancel.start()}>
                {t('buyOrders.cancel')}
              </Button>
            </>
          )
        )}
      </div>
    </li>
  );
}
