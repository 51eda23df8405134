import { t } from 'i18next';
import { useNavigate } from 'react-router';
import type { Schemas } from '@/api/types';
import { useIntent, write } from '@/intent';
import { meaningOf } from './meaningOf';

/** Opens an order and goes to its page, which survives a trip to the bank's app. */
export function useCheckout(options: { inlineError?: boolean } = {}) {
  const navigate = useNavigate();
  return useIntent((body: Schemas['Purchase']) => write.POST('/api/payments/pix', { body }), {
    ...options,
    done: (order) =>
      order.status === 'pending' || order.status === 'creating'
        ? t('orders:awaitsPix')
        : { caution: meaningOf(order) },
    onSuccess: ({ orderId }) => void navigate(`/orders/${orderId}`),
  });
}
