import { t } from 'i18next';
import { Gift } from 'lucide-react';
import { useUses } from '@/api/mechanics';
import type { Schemas } from '@/api/types';
import { givenItem } from '@/features/admin/bundle';
import {
  Action,
  cents,
  checked,
  group,
  kept,
  list,
  mapped,
  optional,
  reason,
  whole,
} from '@/features/admin/form';
import { currencyName, useTerms } from '@/features/items/terms';
import { write } from '@/intent';

const MAX_DAYS = 3650;
const MAX_LINES = 75;

/** A box for each. They go by position, since a form would take an id such as `7` for an index. */
const amounts = (currencies: string[]) =>
  mapped(
    group<Record<string, number | undefined>>(
      Object.fromEntries(
        currencies.map((id, at) => [`at${at}`, optional(whole(currencyName(id)))]),
      ),
    ),
    (typed) =>
      Object.fromEntries(
        currencies.flatMap((id, at) => {
          const amount = typed[`at${at}`];
          return amount ? [[id, amount]] : [];
        }),
      ),
    () => undefined,
  );

const hasAnything = ({ currencies, items, ...gift }: Schemas['Grant']) =>
  [
    ...Object.values({ ...gift, reason: 0 }),
    ...Object.values(currencies ?? {}),
    items?.length,
  ].some(Boolean);

function useGrantForm() {
  const uses = useUses();
  const { ownCurrencies } = useTerms();
  const days = (label: string) => optional(whole(label, { max: MAX_DAYS }));
  return checked(
    group<Schemas['Grant']>({
      currencies: amounts(ownCurrencies),
      gold: optional(whole(t('admin:gold'))),
      diamonds: optional(whole(t('admin:diamonds'))),
      creditsCents: optional(cents(t('admin:credits'))),
      premiumDays: uses('market') ? days(t('admin-players:grant.premiumDays')) : kept(),
      merchantPassDays: uses('market') ? days(t('admin-players:grant.merchantPassDays')) : kept(),
      items: list(
        { label: t('admin:items'), each: t('admin:item'), max: MAX_LINES },
        givenItem({ hasQualities: uses('crafting') }),
      ),
      reason: reason(),
    }),
    hasAnything,
    'emptyGrant',
    'gold',
  );
}

export function Grant({ id, name }: { id: string; name: string }) {
  return (
    <Action
      label={t('admin-players:grant.action')}
      title={t('admin-players:grant.title', { name })}
      look={{ variant: 'primary', icon: Gift }}
      needs="grant"
      wide
      field={useGrantForm()}
      send={(body) =>
        write.POST('/api/admin/players/{id}/grant', { params: { path: { id } }, body })
      }
      done={({ approvalId }: Schemas['Granted']) =>
        approvalId ? { caution: t('admin-players:grant.waits') } : t('admin-players:grant.done')
      }
    />
  );
}
