import { openUrl } from '@tauri-apps/plugin-opener';
import { t } from 'i18next';
import { toast } from 'sonner';
import { shell } from './shell';

/** Shows a page in the system's browser. A path alone names one of the server's own pages. */
export async function openOutside(address: string) {
  try {
    await openUrl(new URL(address, await shell.apiUrl()));
  } catch {
    toast.error(t('desktop:browserFailed'));
  }
}

/** The app has no tabs, so a link that asks for one goes to the system's browser. */
export function sendNewTabsOutside() {
  document.addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a[target=_blank]') : null;
    const address = link?.getAttribute('href');
    if (!address) return;
    event.preventDefault();
    void openOutside(address);
  });
}

export async function saveFile(name: string, contents: Blob) {
  try {
    // `Blob.text` would drop the byte order mark that tells a spreadsheet a CSV file's encoding.
    const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(await contents.arrayBuffer());
    toast.success(t('desktop:saved', { path: await shell.saveFile(name, text) }));
  } catch {
    toast.error(t('desktop:saveFailed'));
  }
}
