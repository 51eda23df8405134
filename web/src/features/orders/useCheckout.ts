import { t } from 'i18next';
import { useNavigate } from 'react-router';
import type { Schemas } from '@/api/types';
import { useIntent, write } from '@/intent';

/** Opens an order and goes to its page, which survives a trip to the bank's app. */
export function useCheckout(options: { inlineError?: boolean } = {}) {
  const navigate = useNavigate();
  return useIntent((body: Schemas['Purchase']) => write.POST('/api/payments/pix', { body }), {
    ...options,
    done: ({ status }) =>
      status === 'pending' || status === 'creating'
        ? t('orders:awaitsPix')
        : { caution: t(`orders:meaning.${status}`) },
    onSuccess: ({ orderId }) => void navigate(`/orders/${orderId}`),
  });
}
