// It comes first, so that the features' styles follow the base ones.
import { renderPage } from './page';
import { App } from './app/App';
import { installWorker } from './app/worker';
import { maintainPush } from './features/inbox/push';
import { maintainReceipts } from './features/receipts/upkeep';
import { maintainIntents } from './intent/begin';
import { swallowSecondClicks } from './intent/doubleClick';

maintainIntents();
swallowSecondClicks();
renderPage(<App />);
installWorker();
maintainPush();
maintainReceipts();
