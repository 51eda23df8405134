import { t } from 'i18next';
import { Gift } from 'lucide-react';
import type { Schemas } from '@/api/types';
import {
  Action,
  catalogItem,
  cents,
  checked,
  group,
  list,
  mapped,
  optional,
  optionalChoice,
  preset,
  reason,
  toggle,
  whole,
} from '@/features/admin/form';
import { qualityOptions } from '@/features/admin/labels';
import { QUALITIES } from '@/features/items/taxonomy';
import { write } from '@/intent';

const MAX_DAYS = 3650;
const MAX_LINES = 75;

function giftItem() {
  const typed = group({
    itemId: catalogItem(t('admin:item')),
    quantity: preset(whole(t('admin:quantity'), { min: 1, max: 1_000_000_000 }), 1),
    quality: optionalChoice(
      t('items:qualityLabel'),
      t('admin-players:grant.usual'),
      qualityOptions(),
    ),
    subLevel: optional(whole(t('admin-players:grant.subLevel'), { max: 9 })),
    bound: toggle(t('items:bound')),
  });
  return mapped(
    checked(typed, (line) => !line.subLevel || line.quality !== undefined, 'choice', 'quality'),
    ({ quality, subLevel = 0, bound, ...line }): Schemas['GiftItem'] => ({
      ...line,
      qualityIndex: quality && QUALITIES.indexOf(quality) * 10 + subLevel,
      tradable: bound ? false : undefined,
    }),
    () => undefined,
  );
}

function grant() {
  const days = (label: string) => optional(whole(label, { max: MAX_DAYS }));
  return checked(
    group<Schemas['Grant']>({
      gold: optional(whole(t('admin:gold'))),
      diamonds: optional(whole(t('admin:diamonds'))),
      creditsCents: optional(cents(t('admin:credits'))),
      premiumDays: days(t('admin-players:grant.premiumDays')),
      merchantPassDays: days(t('admin-players:grant.merchantPassDays')),
      items: list({ label: t('admin:items'), each: t('admin:item'), max: MAX_LINES }, giftItem()),
      reason: reason(),
    }),
    (gift) => Object.values({ ...gift, reason: 0, items: gift.items?.length }).some(Boolean),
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
      field={grant()}
      send={(body) =>
        write.POST('/api/admin/players/{id}/grant', { params: { path: { id } }, body })
      }
      done={({ approvalId }: Schemas['Granted']) =>
        approvalId ? { caution: t('admin-players:grant.waits') } : t('admin-players:grant.done')
      }
    />
  );
}
