import '@fontsource-variable/inter/wght.css';
import '@fontsource/cinzel/latin-700.css';
import './ui/styles/index.css';
import './i18n';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { installWorker } from './app/worker';
import { maintainPush } from './features/inbox/push';
import { maintainReceipts } from './features/receipts/upkeep';
import { maintainIntents } from './intent/begin';
import { swallowSecondClicks } from './intent/doubleClick';

maintainIntents();
swallowSecondClicks();

const root = document.getElementById('root');
if (root)
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
installWorker();
maintainPush();
maintainReceipts();
