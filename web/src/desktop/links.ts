import { t } from 'i18next';
import { toast } from 'sonner';
import { refreshScreen } from '@/api/queries';
import { router } from '@/app/App';
import { linkAddress } from './linkAddress';
import { shell } from './shell';

async function followWaitingLink() {
  const link = await shell.takeLink();
  if (link === null) return;
  await shell.showMain();
  const address = linkAddress(link);
  if (!address) {
    toast.warning(t('desktop:unknownLink'));
    return;
  }
  await router.navigate(address);
  // The player comes from elsewhere, where they may have linked an account or paid.
  await refreshScreen();
}

/** Follows the link that started the app, and each that comes later. */
export async function followLinks() {
  await shell.onLink(() => void followWaitingLink());
  await followWaitingLink();
}
