import { t } from 'i18next';
import { useUses } from '@/api/mechanics';
import type { Schemas } from '@/api/types';
import {
  bundle,
  CREDITS,
  givenItem,
  isEmpty,
  takenItem,
  type Bundle,
} from '@/features/admin/bundle';
import { Action, checked, group, reason } from '@/features/admin/form';
import { useTerms } from '@/features/items/terms';
import { write } from '@/intent';
import { deliveryName } from './usePlayerFile';

type File = Schemas['PlayerFile'];

/** Of copies, of stacks and of deliveries, in one transaction. */
const MAX_TAKEN = 20;
const SHOWN_ID_CHARS = 6;

const withId = (name: string, id: string) => `${name} · …${id.slice(-SHOWN_ID_CHARS)}`;

function useTransactionForm({ items, mailbox }: File) {
  const uses = useUses();
  const currencies = [...useTerms().ownCurrencies, 'gold', 'diamonds', CREDITS];
  return checked(
    group<Schemas['StaffTransaction']>({
      take: bundle({
        label: t('admin-players:transaction.take'),
        hint: t('admin-players:transaction.takeHint'),
        currencies,
        item: takenItem(),
        copies: items.map(({ id, name }) => ({ value: id, label: withId(name, id) })),
        deliveries: mailbox.map((mail) => ({
          value: mail.deliveryId,
          label: withId(deliveryName(mail), mail.deliveryId),
        })),
      }),
      give: bundle({
        label: t('admin-players:transaction.give'),
        currencies,
        item: givenItem({ hasQualities: uses('crafting') }),
      }),
      reason: reason(),
    }),
    ({ take, give }) => !isEmpty(take) || !isEmpty(give),
    'emptyTransaction',
    'reason',
  );
}

/** As much as one transaction takes. Credits are real money, so a person has to add them. */
function everything({ wallet, items, stacks, mailbox }: File): Bundle {
  const balances = { ...wallet.currencies, gold: wallet.gold, diamonds: wallet.diamonds };
  return {
    currencies: Object.fromEntries(Object.entries(balances).filter(([, amount]) => amount > 0)),
    items: stacks.slice(0, MAX_TAKEN).map(({ itemId, quantity }) => ({ itemId, quantity })),
    inventoryItemIds: items.slice(0, MAX_TAKEN).map(({ id }) => id),
    deliveryIds: mailbox.slice(0, MAX_TAKEN).map(({ deliveryId }) => deliveryId),
  };
}

/** Takes and gives, all or nothing. For a banned account it can begin from all that they hold. */
export function Transact({ file }: { file: File }) {
  const field = useTransactionForm(file);
  const name = file.displayName ?? file.playerId;
  const action = (kind: 'transaction' | 'confiscation', take: Bundle) => (
    <Action
      label={t(`admin-players:${kind}.action`)}
      title={t(`admin-players:${kind}.title`, { name })}
      needs="transact"
      wide
      danger={kind === 'confiscation'}
      field={field}
      initial={{ take, give: {}, reason: '' }}
      send={(body) =>
        write.POST('/api/admin/players/{id}/transactions', {
          params: { path: { id: file.playerId } },
          body,
        })
      }
      done={({ approvalId }) =>
        approvalId ? { caution: t('admin:waits') } : t('admin-players:transaction.done')
      }
    >
      {t(`admin-players:${kind}.note`, { most: MAX_TAKEN })}
    </Action>
  );
  return (
    <>
      {action('transaction', {})}
      {file.gate.banned && action('confiscation', everything(file))}
    </>
  );
}
