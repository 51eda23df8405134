import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { usePaged } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { ItemLine } from '@/features/items/ItemIcon';
import { number } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Button, Paged, Panel } from '@/ui';

export function Mailbox({ inventory: { mailboxCount } }: { inventory: Schemas['Inventory'] }) {
  const { t } = useTranslation('inventory');
  const list = usePaged(
    ['mailbox'],
    (cursor) => api.GET('/api/inventory/mailbox', { params: { query: { cursor, limit: 10 } } }),
    (page) => page.mailbox,
  );
  const claim = useIntent(
    (body: Schemas['ClaimRequest']) => write.POST('/api/inventory/mailbox/claim', { body }),
    {
      done: ({ claimed, mailboxCount: left }, { deliveryIds }) => {
        const text = t('claimed', { claimed: claimed.length, left });
        const isShort = deliveryIds ? claimed.length < deliveryIds.length : left > 0;
        return isShort ? { caution: text } : text;
      },
    },
  );
  return (
    <Panel
      title={t('mailbox')}
      note={number(mailboxCount)}
      actions={
        mailboxCount > 0 && (
          <Button size="small" busy={claim.isPending} onClick={() => claim.start({})}>
            {t('claimAll')}
          </Button>
        )
      }
    >
      <Paged list={list} empty={<p className="muted">{t('emptyMailbox')}</p>}>
        {(deliveries) => (
          <ul className="list">
            {deliveries.map((mail) => (
              <li key={mail.deliveryId}>
                <ItemLine item={mail} />
                <Button
                  size="small"
                  disabled={claim.isPending}
                  onClick={() => claim.start({ deliveryIds: [mail.deliveryId] })}
                >
                  {t('claim')}
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Panel>
  );
}
