import { QueryClientProvider } from '@tanstack/react-query';
import { Activity, useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { create } from 'zustand';
import { queryClient } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import { App, router } from '@/app/App';
import { useOpenIntents } from '@/intent/Intent';
import { HuntSender } from './HuntSender';
import { useKeyringWorks } from './keyring';
import { useVisibility } from './visibility';

/** Screens sleep as they are, unless they must be mounted anew. Each such time has a number. */
const useMounting = create(() => ({ number: 0, scrollY: 0 }));

useVisibility.subscribe((now, before) => {
  if (now.main || !before.main) return;
  // The slot and the upgrade take up a bet that was cut short only when they are mounted.
  const cutsBetShort = useOpenIntents.getState().some(({ stored }) => stored.resume);
  useMounting.setState(({ number }) => ({ number: number + Number(cutsBetShort), scrollY }));
});

function OnWaking() {
  useEffect(() => {
    scrollTo({ top: useMounting.getState().scrollY, behavior: 'instant' });
    // The screens did not hear of a link that was followed while they slept. This tells them.
    void router.revalidate();
  }, []);
  return null;
}

/** In the tray the screens keep their forms, but have no timers, animations or queries. */
function AsleepInTray({ children }: { children: ReactNode }) {
  const isShown = useVisibility(({ main }) => main);
  const mounting = useMounting(({ number }) => number);
  return (
    <Activity key={mounting} mode={isShown ? 'visible' : 'hidden'}>
      {children}
      <OnWaking />
    </Activity>
  );
}

export function DesktopApp() {
  const { t } = useTranslation('desktop');
  const isFloating = useVisibility(({ floating }) => floating);
  const isLoggedIn = usePlayerId() !== undefined;
  const keyringWorks = useKeyringWorks();
  useEffect(() => {
    if (isLoggedIn && !keyringWorks)
      toast.warning(t('noKeyring'), { id: 'keyring', duration: 15_000 });
  }, [isLoggedIn, keyringWorks, t]);
  return (
    <>
      <App Frame={AsleepInTray} />
      <QueryClientProvider client={queryClient}>{isFloating && <HuntSender />}</QueryClientProvider>
    </>
  );
}
