import { useTranslation } from 'react-i18next';
import { useUses, type Mechanic } from '@/api/mechanics';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { Action, reason } from '@/features/admin/form';
import { SetRole } from '@/features/admin-staff/SetRole';
import { Amount } from '@/features/items/Amount';
import { useBalances } from '@/features/items/balances';
import { lookUp } from '@/i18n';
import { dateTime, money, number } from '@/i18n/format';
import { write } from '@/intent';
import { Badge, Facts, Panel } from '@/ui';
import { Grant } from './Grant';
import { Transact } from './Transact';

type Props = { file: Schemas['PlayerFile'] };

const COUNTS = [
  ['activeListings', 'market'],
  ['unpaidOrders', 'market'],
  ['openDisputes', 'market'],
  ['openCashOuts', 'cashOut'],
] as const satisfies [string, Mechanic][];

/** How long an account without a date of birth counts as a minor's. */
const NO_END = '9999';

const until = (at: string | null | undefined) => (at ? dateTime(at) : '–');

const identityName = (identity: string) =>
  lookUp(`identity.${identity}`, ['admin-players']) ?? identity;

function Amounts({ balances }: { balances: [currency: string, amount: number][] }) {
  if (balances.length === 0) return '–';
  return (
    <span className="row end">
      {balances.map(([currency, amount]) => (
        <Amount key={currency} currency={currency} value={amount} />
      ))}
    </span>
  );
}

function Actions({ file }: Props) {
  const { playerId: id, displayName, role, gate } = file;
  const { t } = useTranslation('admin-players');
  const params = { path: { id } };
  const age = gate.ageConfirmed ? 'withdrawAge' : 'confirmAge';
  const consent = gate.guardianConsent ? 'withdrawConsent' : 'consent';
  const ban = gate.banned ? 'unban' : 'ban';
  if (usePlayerId() === id) return null;
  return (
    <>
      <Grant id={id} name={displayName ?? id} />
      {displayName && <Transact file={file} />}
      <Action
        label={t(`${age}.action`)}
        needs="confirmAge"
        field={reason()}
        send={(reason) =>
          write.POST('/api/admin/players/{id}/confirm-age', {
            params,
            body: { reason, confirmed: !gate.ageConfirmed },
          })
        }
      >
        {t(`${age}.note`)}
      </Action>
      {gate.minorUntil && (
        <Action
          label={t(`${consent}.action`)}
          needs="recordConsent"
          field={reason()}
          send={(reason) =>
            write.POST('/api/admin/players/{id}/guardian-consent', {
              params,
              body: { reason, consented: !gate.guardianConsent },
            })
          }
        >
          {t(`${consent}.note`)}
        </Action>
      )}
      <Action
        label={t(`${ban}.action`)}
        needs="ban"
        danger={!gate.banned}
        field={reason()}
        send={(reason) =>
          write.POST('/api/admin/players/{id}/ban', {
            params,
            body: { reason, banned: !gate.banned },
          })
        }
      >
        {t(`${ban}.note`)}
      </Action>
      {displayName && <SetRole id={id} name={displayName} role={role} />}
    </>
  );
}

export function Summary({ file }: Props) {
  const { t } = useTranslation(['admin-players', 'admin']);
  const { gate, market } = file;
  const { dailyLossCents, dailyMinutes } = gate.limits;
  const uses = useUses();
  const balances = useBalances(file.wallet);
  const debts = useBalances(market.debt).filter(([, amount]) => amount > 0);
  const isInDebt = debts.length > 0;
  const { email, externalId, identities } = file;
  const passes = [
    [t('premiumUntil'), until(file.premiumUntil)],
    [t('merchantPassUntil'), until(file.merchantPassUntil)],
  ] as const;
  const minority = gate.minorUntil?.startsWith(NO_END) ? t('noBirthDate') : until(gate.minorUntil);
  return (
    <Panel title={file.displayName ?? t('erased')} actions={<Actions file={file} />}>
      <div className="row">
        <Badge>{t(`admin:role.${file.role}`)}</Badge>
        <Badge tone={gate.ageConfirmed ? 'good' : 'neutral'}>
          {t(gate.ageConfirmed ? 'ageConfirmed' : 'ageNotConfirmed')}
        </Badge>
        {gate.minorUntil && (
          <Badge tone={gate.guardianConsent ? 'good' : 'warn'}>
            {t(gate.guardianConsent ? 'consented' : 'notConsented')}
          </Badge>
        )}
        {gate.banned && <Badge tone="bad">{t('banned')}</Badge>}
        {isInDebt && <Badge tone="bad">{t('inDebt')}</Badge>}
      </div>
      <div className="admin-thirds">
        <Facts
          rows={[
            [t('admin:email'), email || '–'],
            [t('admin:id'), <code>{file.playerId}</code>],
            ...(externalId ? [[t('externalId'), <code>{externalId}</code>] as const] : []),
            ...(identities.length > 0
              ? [[t('identities'), identities.map(identityName).join(', ')] as const]
              : []),
            [t('registered'), dateTime(file.registeredAt)],
            ...(uses('market') ? passes : []),
          ]}
        />
        <Facts
          rows={[
            [t('wallet'), <Amounts balances={balances} />],
            ...(isInDebt ? [[t('debt'), <Amounts balances={debts} />] as const] : []),
            ...COUNTS.filter(([, mechanic]) => uses(mechanic)).map(
              ([count]) => [t(`market.${count}`), number(market[count])] as const,
            ),
          ]}
        />
        <Facts
          rows={[
            [t('lossLimit'), dailyLossCents == null ? '–' : money(dailyLossCents)],
            [t('timeLimit'), dailyMinutes == null ? '–' : `${number(dailyMinutes)} min`],
            [t('lostToday'), money(gate.today.netLossCents)],
            [t('pausedUntil'), until(gate.pausedUntil)],
            [t('excludedUntil'), until(gate.selfExcludedUntil)],
            ...(gate.minorUntil ? [[t('minorUntil'), minority] as const] : []),
          ]}
        />
      </div>
    </Panel>
  );
}
