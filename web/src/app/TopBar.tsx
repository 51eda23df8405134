import { Bell, LogIn } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { useMe } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import { useUnreadCount } from '@/features/inbox/useUnreadCount';
import { Amount } from '@/features/items/Amount';
import { CURRENCIES } from '@/features/items/taxonomy';
import { ButtonLink } from '@/ui';
import { Art } from '@/ui/art/Art';
import { LanguageChoice } from '@/ui/LanguageChoice';

export function TopBar() {
  const { t } = useTranslation('app');
  const { pathname, search } = useLocation();
  const playerId = usePlayerId();
  const me = useMe().data;
  const unread = useUnreadCount();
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
  return (
    <header className="topbar">
      {me && (
        <>
          <Link to="/settings" className="player">
            <Art name="helmet" />
            <span className="clip">{me.displayName}</span>
          </Link>
          <ul className="wallet" aria-label={t('wallet')}>
            {CURRENCIES.map((currency) => (
              <li key={currency}>
                <Amount currency={currency} value={me.wallet[currency]} short />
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
