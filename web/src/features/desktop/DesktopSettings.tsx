import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useKeyringWorks } from '@/desktop/keyring';
import { shell } from '@/desktop/shell';
import { Async, Button, Notice, Panel } from '@/ui';
import { HotkeyRow } from './HotkeyRow';

export function DesktopSettings() {
  const { t } = useTranslation('desktop');
  const query = useQuery({ queryKey: ['hotkeys'], queryFn: shell.hotkeys });
  const keyringWorks = useKeyringWorks();
  return (
    <Panel title={t('title')}>
      <p className="muted">{t('lead')}</p>
      {!keyringWorks && <Notice tone="warn">{t('noKeyring')}</Notice>}
      <Async query={query}>
        {(hotkeys) => (
          <ul className="list">
            {hotkeys.map((hotkey) => (
              <HotkeyRow
                key={hotkey.action}
                hotkey={hotkey}
                onChange={() => void query.refetch()}
              />
            ))}
          </ul>
        )}
      </Async>
      <div className="row">
        <Button size="small" onClick={shell.toggleFloating}>
          {t('tray.floating')}
        </Button>
        <Button size="small" onClick={shell.hideToTray}>
          {t('hide')}
        </Button>
      </div>
    </Panel>
  );
}
