import { Bell, LogIn } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { useMe } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import { useUnreadCount } from '@/features/inbox/useUnreadCount';
import { Amount } from '@/features/items/Amount';
import { useBalances } from '@/features/items/balances';
import { ButtonLink } from '@/ui';
import { Art } from '@/ui/art/Art';
import { LanguageChoice } from '@/ui/LanguageChoice';

export function TopBar() {
  const { t } = useTranslation('app');
  const { pathname, search } = useLocation();
  const playerId = usePlayerId();
  const me = useMe().data;
  const unread = useUnreadCount();
  const balances = useBalances(me?.wallet);
  if (!playerId) {
    return (
      <header className="topbar">
        <LanguageChoice />
        <ButtonLink
          to="/login"
          state={{ from: pathname + search }}
          variant="primary"
          icon={LogIn}
          className="push"
        >
          {t('logIn')}
        </ButtonLink>
      </header>
    );
  }
  const hasOwn = Object.keys(me?.wallet.currencies ?? {}).length > 0;
  return (
    <header className="topbar">
      {me && (
        <>
          <Link to="/settings" className="player">
            <Art name="helmet" />
            <span className="clip">{me.displayName}</span>
          </Link>
          {/* A studio's currencies may not fit, and a keyboard scrolls only what takes the focus. */}
          <ul className="wallet" aria-label={t('wallet')} tabIndex={hasOwn ? 0 : undefined}>
            {balances.map(([currency, amount]) => (
              <li key={currency}>
                <Amount currency={currency} value={amount} short />
              </li>
            ))}
          </ul>
        </>
      )}
      <ButtonLink
        to="/inbox"
        variant="ghost"
        icon={Bell}
        className="bell"
        aria-label={t('unread', { unread })}
      >
        {unread > 0 && <span className="unread">{unread > 99 ? '99+' : unread}</span>}
      </ButtonLink>
    </header>
  );
}
