import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { useMe, usePaged } from '@/api/queries';
import { dateTime, money } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Async, Badge, Button, Empty, Page, Paged, Panel } from '@/ui';
import { CashOutForm } from './CashOutForm';

const TONES = {
  requested: 'warn',
  claimed: 'warn',
  paid: 'good',
  rejected: 'bad',
  cancelled: 'neutral',
} as const;

function Cancel({ id }: { id: string }) {
  const { t } = useTranslation(['cashouts', 'ui']);
  const cancel = useIntent(
    () => write.POST('/api/cash-outs/{id}/cancel', { params: { path: { id } } }),
    {
      done: () => t('cancelled'),
    },
  );
  return (
    <Button size="small" busy={cancel.isPending} onClick={() => cancel.start()}>
      {t('ui:cancel')}
    </Button>
  );
}

export default function CashOutsPage() {
  const { t } = useTranslation('cashouts');
  const list = usePaged(
    ['cash-outs'],
    (cursor) => api.GET('/api/cash-outs', { params: { query: { cursor } } }),
    (page) => page.cashOuts,
  );
  return (
    <Page title={t('title')} lead={t('lead')}>
      <div className="columns">
        <Panel title={t('request')}>
          <Async query={useMe()}>
            {({ wallet }) => <CashOutForm balanceCents={wallet.creditsCents} />}
          </Async>
        </Panel>
        <Panel title={t('list')}>
          <Paged list={list} empty={<Empty art="credits">{t('empty')}</Empty>}>
            {(cashOuts) => (
              <ul className="list">
                {cashOuts.map(
                  ({ id, amountCents, status, pixKey, receiptId, rejectionReason, createdAt }) => (
                    <li key={id}>
                      <div className="grow">
                        <b className="price">{money(amountCents)}</b>
                        <p className="muted small">
                          {dateTime(createdAt)} · {pixKey}
                        </p>
                        {rejectionReason && (
                          <p className="small">{t('rejectedFor', { reason: rejectionReason })}</p>
                        )}
                        {receiptId && (
                          <p className="muted small">
                            {t('receipt')} <code>{receiptId}</code>
                          </p>
                        )}
                      </div>
                      <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>
                      {status === 'requested' && <Cancel id={id} />}
                    </li>
                  ),
                )}
              </ul>
            )}
          </Paged>
        </Panel>
      </div>
    </Page>
  );
}
