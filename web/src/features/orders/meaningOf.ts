import { t } from 'i18next';
import type { Schemas } from '@/api/types';
import { money } from '@/i18n/format';

/** The reason is English text, which holds Mercado Pago's `status_detail` if it rejected a payment. */
function causeOfFailure({ paymentId, failureReason }: Schemas['Order']) {
  if (!paymentId) return 'noPix';
  if (failureReason?.includes('rejected_high_risk')) return 'risk';
  return failureReason?.includes('rejected_by_bank') ? 'bank' : 'rejected';
}

/** What an order's status means for its buyer, in their language. */
export function meaningOf(order: Schemas['Order']) {
  const { status, refundOwedCents } = order;
  if (status === 'failed') return t(`orders:failure.${causeOfFailure(order)}`);
  if (status === 'refundOwed' && refundOwedCents > 0)
    return t('orders:owedAmount', { amount: money(refundOwedCents) });
  return t(`orders:meaning.${status}`);
}
