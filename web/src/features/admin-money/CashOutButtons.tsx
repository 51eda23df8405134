import { useTranslation } from 'react-i18next';
import { useMe } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { IN_ROW } from '@/features/admin/DialogButton';
import { Action, line, reason } from '@/features/admin/form';
import { money } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Button, CopyButton, Facts } from '@/ui';

type CashOut = Schemas['CashOut'];
type Step = 'approve' | 'claim' | 'release';

/** Which button is worth showing. The server decides. */
function nextStep(cashOut: CashOut, awaitsApproval: boolean, me: Schemas['Me']): Step | undefined {
  if (cashOut.status === 'claimed')
    return cashOut.claimedBy === me.playerId || me.role === 'owner' ? 'release' : undefined;
  if (cashOut.status !== 'requested' || cashOut.approvedBy === me.playerId) return undefined;
  return awaitsApproval ? 'approve' : 'claim';
}

function Pay({ id, amountCents, pixKey }: CashOut) {
  const { t } = useTranslation(['admin-money', 'admin']);
  return (
    <Action
      label={t('cashOut.pay')}
      look={{ ...IN_ROW, variant: 'primary' }}
      field={line(t('cashOut.receipt'), { max: 64, hint: t('cashOut.receiptHint') })}
      send={(receiptId) =>
        write.POST('/api/admin/cash-outs/{id}/pay', {
          params: { path: { id } },
          body: { receiptId },
        })
      }
    >
      <p>{t('cashOut.payNote')}</p>
      <Facts
        rows={[
          [t('admin:value'), <span className="price">{money(amountCents)}</span>],
          [t('cashOut.pixKey'), <code>{pixKey}</code>],
        ]}
      />
      <CopyButton size="small" text={pixKey ?? ''}>
        {t('cashOut.copyKey')}
      </CopyButton>
    </Action>
  );
}

export function CashOutButtons({
  cashOut,
  awaitsApproval,
}: {
  cashOut: CashOut;
  awaitsApproval: boolean;
}) {
  const { t } = useTranslation('admin-money');
  const me = useMe().data;
  const params = { path: { id: cashOut.id } };
  const take = useIntent((step: Step) =>
    write.POST(`/api/admin/cash-outs/{id}/${step}`, { params }),
  );
  if (!me) return null;
  const step = nextStep(cashOut, awaitsApproval, me);
  const isMine = cashOut.status === 'claimed' && cashOut.claimedBy === me.playerId;
  return (
    <>
      {isMine && <Pay {...cashOut} />}
      {step && (
        <Button {...IN_ROW} busy={take.isPending} onClick={() => take.start(step)}>
          {t(`cashOut.${step}`)}
        </Button>
      )}
      {(isMine || cashOut.status === 'requested') && (
        <Action
          label={t('cashOut.reject')}
          look={{ ...IN_ROW, variant: 'ghost' }}
          danger
          field={reason(t('cashOut.rejectHint'))}
          send={(reason) =>
            write.POST('/api/admin/cash-outs/{id}/reject', { params, body: { reason } })
          }
        >
          {t('cashOut.rejectNote', { amount: money(cashOut.amountCents) })}
        </Action>
      )}
    </>
  );
}
