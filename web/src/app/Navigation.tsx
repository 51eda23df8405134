import { Keyboard, Menu } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, NavLink, useNavigate } from 'react-router';
import { useUses } from '@/api/mechanics';
import { Dialog } from '@/ui';
import { Art } from '@/ui/art/Art';
import { useShortcuts } from '@/ui/useShortcuts';
import { SCREENS } from './routes';
import { ShortcutHelp } from './ShortcutHelp';
import { useMenu } from './useMenu';

const TAB_BAR_LENGTH = 4;

export function Navigation() {
  const { t } = useTranslation('app');
  const navigate = useNavigate();
  const [open, setOpen] = useState<'menu' | 'help'>();
  const close = () => setOpen(undefined);
  const uses = useUses();
  useShortcuts(
    useMemo(
      () => ({
        ...Object.fromEntries(
          SCREENS.flatMap(({ key, path, mechanic }) =>
            key && uses(mechanic) ? [[`g ${key}`, () => void navigate(path)] as const] : [],
          ),
        ),
        // Whether it takes Shift depends on the keyboard's layout.
        '?': () => setOpen('help'),
        'Shift+?': () => setOpen('help'),
        '/': () => document.querySelector<HTMLElement>('input[type=search]')?.focus(),
      }),
      [navigate, uses],
    ),
  );

  const links = useMenu().map(({ path, icon: Icon, title }) => (
    <NavLink key={path} to={path} className="nav-link" onClick={close}>
      <Icon aria-hidden />
      {title}
    </NavLink>
  ));
  return (
    <>
      <nav className="sidebar" aria-label={t('navigation')}>
        <Link to="/" className="brand">
          <Art name="anvil" />
          Forja
        </Link>
        {links}
        <button className="nav-link" onClick={() => setOpen('help')}>
          <Keyboard aria-hidden />
          {t('shortcuts')}
        </button>
      </nav>
      <nav className="tabbar" aria-label={t('navigation')}>
        {links.slice(0, TAB_BAR_LENGTH)}
        <button className="nav-link" onClick={() => setOpen('menu')}>
          <Menu aria-hidden />
          {t('more')}
        </button>
      </nav>
      {open === 'menu' && (
        <Dialog title={t('more')} onClose={close}>
          <div className="menu">{links.slice(TAB_BAR_LENGTH)}</div>
        </Dialog>
      )}
      {open === 'help' && <ShortcutHelp onClose={close} />}
    </>
  );
}
