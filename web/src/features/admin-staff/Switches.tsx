import { t } from 'i18next';
import { useTranslation } from 'react-i18next';
import { useUses, type Mechanic } from '@/api/mechanics';
import type { Schemas } from '@/api/types';
import { useCan } from '@/features/admin/access';
import {
  ActionForm,
  cents,
  flags,
  group,
  optional,
  reason,
  titled,
  type Field,
} from '@/features/admin/form';
import { yesOrNo } from '@/features/admin/labels';
import { money } from '@/i18n/format';
import { write } from '@/intent';
import { Async, Facts, Notice } from '@/ui';
import { useSwitches } from './useSwitches';

type Current = Schemas['Switches'];

const GAMES = ['upgrades', 'slot', 'paidDraws', 'creditSales'] as const;
const ACCESS = [
  'requireConfirmedAge',
  'requireConfirmedEmail',
  'invitationsOnly',
  'maintenance',
] as const;
// prettier-ignore
const FEATURES: readonly Schemas['Feature'][] = [
  'registration', 'crafting', 'hunts', 'lootBoxes', 'market', 'buyOrders', 'rentals', 'auctions',
  'store', 'exchanges', 'cashOuts', 'messages', 'ads',
];

/** Without one of its mechanics, a switch or a feature is not shown. */
const BELONGS_TO: Partial<Record<string, Mechanic[]>> = {
  upgrades: ['upgrade'],
  slot: ['slot'],
  paidDraws: ['exchanges'],
  creditSales: ['market'],
  crafting: ['crafting'],
  hunts: ['idle'],
  lootBoxes: ['idle'],
  market: ['market'],
  buyOrders: ['market'],
  rentals: ['market', 'idle'],
  auctions: ['auctions'],
  store: ['market'],
  cashOuts: ['cashOut'],
  exchanges: ['exchanges'],
};

function useOffered() {
  const uses = useUses();
  const isInUse = (key: string) => (BELONGS_TO[key] ?? []).every(uses);
  return { games: GAMES.filter(isInUse), features: FEATURES.filter(isInUse) };
}

function form({ games, features }: ReturnType<typeof useOffered>) {
  const part = <Value,>(name: 'games' | 'access' | 'paused' | 'approval', field: Field<Value>) =>
    titled(t(`admin-staff:switches.${name}`), t(`admin-staff:switches.${name}Hint`), field);
  return group({
    games: part(
      'games',
      flags(games, (key) => t(`admin-staff:switch.${key}`)),
    ),
    access: part(
      'access',
      flags(ACCESS, (key) => t(`admin-staff:switch.${key}`)),
    ),
    paused: part(
      'paused',
      flags(features, (key) =>
        t('admin-staff:switches.pause', { feature: t(`admin-staff:feature.${key}`) }),
      ),
    ),
    threshold: part('approval', optional(cents(t('admin-staff:switches.threshold')))),
    reason: reason(),
  });
}

function Editor({ current }: { current: Current }) {
  const { games, features } = useOffered();
  const threshold = current.approvalAboveCents ?? undefined;
  return (
    <ActionForm
      action={t('ui:save')}
      field={form({ games, features })}
      initial={{
        games: games.filter((key) => current[key]),
        access: ACCESS.filter((key) => current[key]),
        paused: current.paused,
        threshold,
        reason: '',
      }}
      send={(edited) => {
        // Only what changed, so as not to undo what another owner has just set.
        const body: Schemas['SwitchChange'] = { reason: edited.reason };
        const on = new Set([...edited.games, ...edited.access]);
        for (const key of [...games, ...ACCESS])
          if (on.has(key) !== current[key]) body[key] = on.has(key);
        body.pause = edited.paused.filter((feature) => !current.paused.includes(feature));
        body.resume = features.filter(
          (feature) => current.paused.includes(feature) && !edited.paused.includes(feature),
        );
        if (edited.threshold !== threshold) body.approvalAboveCents = edited.threshold ?? null;
        return write.PUT('/api/admin/switches', { body });
      }}
      done={() => t('ui:saved')}
    />
  );
}

function Summary({ current }: { current: Current }) {
  const { t } = useTranslation('admin-staff');
  const { games } = useOffered();
  const { paused, approvalAboveCents } = current;
  return (
    <>
      <p className="muted">{t('switches.ownerOnly')}</p>
      <Facts
        rows={[
          ...[...games, ...ACCESS].map(
            (key) => [t(`switch.${key}`), yesOrNo(current[key])] as const,
          ),
          [t('switches.paused'), paused.map((key) => t(`feature.${key}`)).join(', ') || '–'],
          [t('switches.threshold'), approvalAboveCents == null ? '–' : money(approvalAboveCents)],
        ]}
      />
    </>
  );
}

export function Switches() {
  const { t } = useTranslation('admin-staff');
  const View = useCan()('setSwitches') ? Editor : Summary;
  return (
    <div className="panel">
      <Async query={useSwitches()}>
        {(current) => (
          <>
            {current.maintenance && <Notice tone="warn">{t('switches.inMaintenance')}</Notice>}
            {current.awaitsPaymentCheck && (
              <Notice tone="warn">{t('switches.awaitsPaymentCheck')}</Notice>
            )}
            <View key={JSON.stringify(current)} current={current} />
          </>
        )}
      </Async>
    </div>
  );
}
