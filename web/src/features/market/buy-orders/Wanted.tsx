import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { usePaged } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { Badge, Button, Dialog, Empty, Paged } from '@/ui';
import { LogInToTrade } from '../LogInToTrade';
import { Fill } from './Fill';
import { OrderLine } from './OrderLine';

/** The open buy orders, each with the way to fill it. */
export function Wanted({ itemId }: { itemId?: string }) {
  const { t } = useTranslation('market');
  const playerId = usePlayerId();
  const [opened, setOpened] = useState<Schemas['BuyOrder']>();
  const list = usePaged(
    ['buy-orders', itemId],
    (cursor) => api.GET('/api/market/buy-orders', { params: { query: { itemId, cursor } } }),
    (page) => page.buyOrders,
    { polls: true },
  );
  const close = () => setOpened(undefined);
  const action = (order: Schemas['BuyOrder']) => {
    if (order.buyerId === playerId) return <Badge>{t('buyOrders.yours')}</Badge>;
    if (order.openOrderId) return <Badge tone="warn">{t('buyOrders.awaitingPix')}</Badge>;
    return (
      <Button
        size="small"
        aria-label={t('buyOrders.fillTitle', { name: order.name })}
        onClick={() => setOpened(order)}
      >
        {t('buyOrders.fill')}
      </Button>
    );
  };
  return (
    <>
      <Paged list={list} empty={<Empty art="ingot">{t('buyOrders.none')}</Empty>}>
        {(orders) => (
          <ul className="list">
            {orders.map((order) => (
              <li key={order.id}>
                <OrderLine order={order} />
                {action(order)}
              </li>
            ))}
          </ul>
        )}
      </Paged>
      {opened && (
        <Dialog title={t('buyOrders.fillTitle', { name: opened.name })} onClose={close}>
          {playerId ? <Fill order={opened} onFilled={close} /> : <LogInToTrade />}
        </Dialog>
      )}
    </>
  );
}
