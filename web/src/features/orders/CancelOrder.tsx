import { t } from 'i18next';
import { useState } from 'react';
import type { Schemas } from '@/api/types';
import { useIntent, write } from '@/intent';
import { Button, Confirm } from '@/ui';
import type { News } from '@/ui/announce';
import { meaningOf } from './meaningOf';

/** The Pix may have been paid just before, or still be open at Mercado Pago. */
function newsOf(order: Schemas['Order']): News {
  const { status } = order;
  if (status === 'cancelled') return t('orders:cancel.done');
  if (status === 'pending' || status === 'creating') return { caution: t('orders:cancel.asked') };
  return { caution: meaningOf(order) };
}

export function CancelOrder({ order: { orderId: id, productId } }: { order: Schemas['Order'] }) {
  const [asking, setAsking] = useState(false);
  const cancel = useIntent(
    () => write.POST('/api/orders/{id}/cancel', { params: { path: { id } } }),
    {
      done: newsOf,
    },
  );
  return (
    <>
      <Button busy={cancel.isPending} onClick={() => setAsking(true)}>
        {t('orders:cancel.action')}
      </Button>
      {asking && (
        <Confirm
          title={t('orders:order')}
          action={t('orders:cancel.action')}
          danger
          onConfirm={() => cancel.start()}
          onClose={() => setAsking(false)}
        >
          {t('orders:cancel.text')} {!productId && t('orders:cancel.abandoned')}
        </Confirm>
      )}
    </>
  );
}
