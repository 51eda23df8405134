import { t } from 'i18next';
import { Plus } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { Schemas } from '@/api/types';
import {
  Action,
  cents,
  group,
  instant,
  list,
  optional,
  preset,
  reason,
  toggle,
  whole,
} from '@/features/admin/form';
import { write } from '@/intent';

type Terms = Omit<Schemas['NewPool'], 'paytable'>;

const MAX_PRIZES = 48;

function terms(withPrizes: boolean) {
  const usual = { min: 1, hint: t('admin-money:pool.usual') };
  const basics = {
    betCents: cents(t('admin-money:pool.bet'), { min: 1 }),
    lanes: optional(whole(t('admin-money:pool.lanes'), { ...usual, max: 64 })),
    maxLanes: optional(whole(t('admin-money:pool.maxLanes'), { ...usual, max: 2048 })),
    booksPerLane: optional(whole(t('admin-money:pool.booksPerLane'), usual)),
    closesAt: optional(instant(t('admin-money:pool.closes'), t('admin-money:pool.inAYear'))),
    allowMaxMultiplier: preset(toggle(t('admin-money:pool.maxMultiplier')), true),
    reason: optional(reason()),
  };
  if (!withPrizes) return group<Omit<Terms, 'tickets' | 'prizes'>>(basics);
  return group<Terms>({
    ...basics,
    tickets: whole(t('admin-money:pool.tickets'), { min: 1 }),
    prizes: list(
      {
        label: t('admin-money:pool.prizes'),
        each: t('admin-money:pool.prize'),
        hint: t('admin-money:pool.prizesHint'),
        min: 1,
        max: MAX_PRIZES,
      },
      group<Schemas['Prize']>({
        winTenths: whole(t('admin-money:pool.winTenths'), { min: 1 }),
        count: whole(t('admin-money:pool.count'), { min: 1 }),
        freeSpins: toggle(t('admin-money:pool.freeSpins')),
      }),
    ),
  });
}

/** With the usual prizes, or else with those of the pool that it is `like`, to be edited. */
export function NewPool({ like }: { like?: Schemas['PoolManifest'] }) {
  const navigate = useNavigate();
  return (
    <Action<Terms, Schemas['Pool']>
      label={t(like ? 'admin-money:pool.createLike' : 'admin-money:pool.create')}
      look={{ variant: like ? 'plain' : 'primary', icon: Plus }}
      wide
      field={terms(like !== undefined)}
      initial={like}
      send={(body) =>
        write.POST('/api/admin/slots/25/pools', { body: { ...body, paytable: like?.paytable } })
      }
      onDone={({ id }) => void navigate(`/admin/pools/${id}`)}
    >
      {t('admin-money:pool.createNote')}
    </Action>
  );
}
