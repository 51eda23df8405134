import { useTranslation } from 'react-i18next';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { Action, reason } from '@/features/admin/form';
import { SetRole } from '@/features/admin-staff/SetRole';
import { Amount } from '@/features/items/Amount';
import { CURRENCIES } from '@/features/items/taxonomy';
import { dateTime, money, number } from '@/i18n/format';
import { write } from '@/intent';
import { Badge, Facts, Panel } from '@/ui';
import { Grant } from './Grant';

type Props = { file: Schemas['PlayerFile'] };

const COUNTS = ['activeListings', 'unpaidOrders', 'openDisputes', 'openCashOuts'] as const;

const until = (at: string | null | undefined) => (at ? dateTime(at) : '–');

function Amounts({ wallet }: { wallet: Schemas['Wallet'] }) {
  return (
    <span className="row end">
      {CURRENCIES.map((currency) => (
        <Amount key={currency} currency={currency} value={wallet[currency]} />
      ))}
    </span>
  );
}

function Actions({ file: { playerId: id, displayName, role, gate } }: Props) {
  const { t } = useTranslation('admin-players');
  const params = { path: { id } };
  const age = gate.ageConfirmed ? 'withdrawAge' : 'confirmAge';
  const consent = gate.guardianConsent ? 'withdrawConsent' : 'consent';
  const ban = gate.banned ? 'unban' : 'ban';
  if (usePlayerId() === id) return null;
  return (
    <>
      <Grant id={id} name={displayName ?? id} />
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
  const isInDebt = CURRENCIES.some((currency) => market.debt[currency] > 0);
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
            [t('admin:email'), file.email ?? '–'],
            [t('admin:id'), <code>{file.playerId}</code>],
            [t('registered'), dateTime(file.registeredAt)],
            [t('premiumUntil'), until(file.premiumUntil)],
            [t('merchantPassUntil'), until(file.merchantPassUntil)],
          ]}
        />
        <Facts
          rows={[
            [t('wallet'), <Amounts wallet={file.wallet} />],
            ...(isInDebt ? [[t('debt'), <Amounts wallet={market.debt} />] as const] : []),
            ...COUNTS.map((count) => [t(`market.${count}`), number(market[count])] as const),
          ]}
        />
        <Facts
          rows={[
            [t('lossLimit'), dailyLossCents == null ? '–' : money(dailyLossCents)],
            [t('timeLimit'), dailyMinutes == null ? '–' : `${number(dailyMinutes)} min`],
            [t('lostToday'), money(gate.today.netLossCents)],
            [t('pausedUntil'), until(gate.pausedUntil)],
            [t('excludedUntil'), until(gate.selfExcludedUntil)],
            ...(gate.minorUntil ? [[t('minorUntil'), until(gate.minorUntil)] as const] : []),
          ]}
        />
      </div>
    </Panel>
  );
}
