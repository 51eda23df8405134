import { host } from '@/api/host';
import { DesktopSettings } from '@/features/desktop/DesktopSettings';
import { maintainReceipts } from '@/features/receipts/upkeep';
import { maintainIntents } from '@/intent/begin';
import { swallowSecondClicks } from '@/intent/doubleClick';
import { renderPage } from '@/page';
import { DesktopApp } from './DesktopApp';
import { keepSessionInKeyring } from './keyring';
import { followLinks } from './links';
import { loadConfig, request } from './network';
import { openOutside, saveFile, sendNewTabsOutside } from './outside';
import { maintainTray } from './tray';
import { followVisibility } from './visibility';

export async function start() {
  host.config = loadConfig;
  host.request = request;
  host.openOutside = (url) => void openOutside(url);
  host.saveFile = (name, contents) => void saveFile(name, contents);
  host.Settings = DesktopSettings;
  await Promise.all([followVisibility(), maintainTray(), keepSessionInKeyring()]);

  maintainIntents();
  swallowSecondClicks();
  sendNewTabsOutside();
  renderPage(<DesktopApp />);
  maintainReceipts();
  await followLinks();
}
