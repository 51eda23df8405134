import '@/page';
import '@/features/desktop/texts';
import { getCurrentWindow } from '@tauri-apps/api/window';

// Both windows load this page. The floating one never loads the session or the API's client.
const { start } = await (getCurrentWindow().label === 'floating'
  ? import('./floatingWindow')
  : import('./mainWindow'));
await start();
