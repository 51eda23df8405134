import { t } from 'i18next';
import type { Schemas } from '@/api/types';
import { Action, group, line, reason } from '@/features/admin/form';
import { money } from '@/i18n/format';
import { write } from '@/intent';
import type { News } from '@/ui/announce';

type Case = Schemas['Case'];
type Ruling = keyof Texts['admin-money']['ruling'];

/** Which buttons are worth showing. The server decides. */
function rulingsFor(order: Case): Ruling[] {
  const { status, custody, awaitsStaff, deliveredUnpaidBy, tooLateToRefund } = order;
  const isRefundable = custody === 'delivered' && !deliveredUnpaidBy && order.leftToReturnCents > 0;
  return [
    'settle',
    ...(status === 'needsReview' ? (['deliver', 'release'] as const) : []),
    ...(status === 'disputed' || awaitsStaff ? (['close-dispute'] as const) : []),
    ...((status === 'refundOwed' || isRefundable) && !tooLateToRefund ? (['refund'] as const) : []),
    ...(status === 'refundOwed' ? (['repaid-outside'] as const) : []),
  ];
}

/** A ruling that the server accepted can still be waiting, or have been turned down by Mercado Pago. */
function newsOf({ approvalId, status, leftToReturnCents }: Case): News {
  if (approvalId) return { caution: t('admin:waits') };
  if (status === 'refundOwed')
    return { caution: t('admin-money:order.stillOwed', { amount: money(leftToReturnCents) }) };
  const standing = t('admin-money:order.standing', { status: t(`orders:status.${status}`) });
  return status === 'needsReview' ? { caution: standing } : standing;
}

export function Rulings({ order }: { order: Case }) {
  const params = { path: { id: order.orderId } };
  const button = (ruling: Ruling) => {
    const shared = {
      label: t(`admin-money:ruling.${ruling}.action`),
      needs: ruling,
      done: newsOf,
      children: t(`admin-money:ruling.${ruling}.note`, { amount: money(order.leftToReturnCents) }),
    };
    return ruling === 'repaid-outside' ? (
      <Action
        key={ruling}
        {...shared}
        field={group<Schemas['OutsideRepayment']>({
          receiptId: line(t('admin-money:cashOut.receipt'), {
            max: 64,
            hint: t('admin-money:cashOut.receiptHint'),
          }),
          reason: reason(),
        })}
        send={(body) => write.POST('/api/admin/orders/{id}/repaid-outside', { params, body })}
      />
    ) : (
      <Action
        key={ruling}
        {...shared}
        danger={ruling === 'refund'}
        field={reason()}
        send={(reason) =>
          write.POST(`/api/admin/orders/{id}/${ruling}`, { params, body: { reason } })
        }
      />
    );
  };
  return <div className="row">{rulingsFor(order).map(button)}</div>;
}
