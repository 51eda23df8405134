import { LogOut } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { logOut } from '@/api/logOut';
import { useUses } from '@/api/mechanics';
import { useMe } from '@/api/queries';
import { forgetGuestIf } from '@/features/auth/guest';
import { Amount } from '@/features/items/Amount';
import { CURRENCIES } from '@/features/items/taxonomy';
import { dateTime } from '@/i18n/format';
import { Button, Facts, Notice, Panel } from '@/ui';
import { UnconfirmedEmail } from './UnconfirmedEmail';

export function Account() {
  const { t } = useTranslation(['settings', 'api']);
  const me = useMe().data;
  const debts = CURRENCIES.filter((currency) => me?.market.debt[currency]);
  const hasMarket = useUses()('market');
  const until = (at?: string | null) => (at ? dateTime(at) : '–');
  const passes = [
    [t('account.premium'), until(me?.premiumUntil)],
    [t('account.merchantPass'), until(me?.merchantPassUntil)],
  ] as const;
  const leave = () => {
    // The password may have been added in another tab, or its reply lost.
    if (me?.hasPassword) forgetGuestIf(me.playerId);
    return logOut();
  };
  return (
    <Panel
      title={t('account.title')}
      actions={
        <Button size="small" icon={LogOut} onClick={leave}>
          {t('account.logOut')}
        </Button>
      }
    >
      {me && (
        <>
          {me.email && !me.emailConfirmed && <UnconfirmedEmail />}
          {me.gate.banned && <Notice tone="bad">{t('api:problems.BANNED')}</Notice>}
          {me.market.openDisputes > 0 && (
            <Notice tone="bad">{t('api:problems.DISPUTE_OPEN')}</Notice>
          )}
          <Facts
            rows={[
              [t('account.name'), me.displayName],
              [t('account.email'), me.email || '–'],
              ...(hasMarket ? passes : []),
              ...debts.map(
                (currency) =>
                  [
                    t('account.debt'),
                    <Amount currency={currency} value={me.market.debt[currency]} />,
                  ] as const,
              ),
              [t('account.id'), <code>{me.playerId}</code>],
            ]}
          />
        </>
      )}
    </Panel>
  );
}
