import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { usePaged } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { number } from '@/i18n/format';
import { Badge, Button, Dialog, Empty, Paged, Panel, SelectField } from '@/ui';
import { useAddressValue } from '@/ui/useAddressValue';
import { LogInToTrade } from '../LogInToTrade';
import { Fill } from './Fill';
import { MyBuyOrders } from './MyBuyOrders';
import { OrderLine } from './OrderLine';
import { useWares } from './useWares';

const POLL_MS = 30_000;

export function BuyOrders() {
  const { t } = useTranslation(['market', 'ui']);
  const playerId = usePlayerId();
  const [chosenId, setItemId] = useAddressValue('item');
  const itemId = chosenId || undefined;
  const [opened, setOpened] = useState<Schemas['BuyOrder']>();
  const wares = useWares().data ?? [];
  const list = usePaged(
    ['buy-orders', itemId],
    (cursor) => api.GET('/api/market/buy-orders', { params: { query: { itemId, cursor } } }),
    (page) => page.buyOrders,
    { refetchInterval: POLL_MS },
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
    <div className="columns">
      <Panel title={t('buyOrders.wanted')}>
        <SelectField
          label={t('buyOrders.item')}
          value={chosenId}
          onChange={({ target }) => setItemId(target.value)}
          options={[
            { value: '', label: t('ui:all') },
            ...wares.map(({ itemId, name }) => ({ value: itemId, label: name })),
          ]}
        />
        <Paged list={list} empty={<Empty art="ingot">{t('buyOrders.none')}</Empty>}>
          {(orders) => (
            <ul className="list">
              {orders.map((order) => (
                <li key={order.id}>
                  <OrderLine
                    order={order}
                    note={t('buyOrders.remaining', {
                      remaining: number(order.remaining),
                      quantity: number(order.quantity),
                    })}
                  />
                  {action(order)}
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </Panel>
      {playerId && <MyBuyOrders />}
      {opened && (
        <Dialog title={t('buyOrders.fillTitle', { name: opened.name })} onClose={close}>
          {playerId ? <Fill order={opened} onFilled={close} /> : <LogInToTrade />}
        </Dialog>
      )}
    </div>
  );
}
