/** Google's Ad Placement API: https://developers.google.com/ad-placement/apis */

import { serverIsTold } from '@/api/logOut';
import { currentSession, onPlayerChange } from '@/api/session';

const SCRIPT_URL = 'https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js';
/** Some blockers serve an empty script, which never answers. */
const PATIENCE_MS = 15_000;

interface AdConfig {
  preloadAdBreaks: 'on';
  onReady: () => void;
}

export interface AdBreak {
  type: 'reward';
  name: string;
  beforeReward: (showAd: () => void) => void;
  adViewed: () => void;
  adDismissed: () => void;
  adBreakDone: (placement: { breakStatus: string }) => void;
}

export type AdCommand = AdConfig | AdBreak;

declare global {
  interface Window {
    /** A queue until the script has loaded, and the script's own object from then on. */
    adsbygoogle?: { push: (command: AdCommand) => unknown };
  }
}

export type AdEnding = 'viewed' | 'dismissed' | 'noAd' | 'blocked';

/** The desktop app must not run another party's script, which could call on the system through it. */
export const canShowWebAds = () => !('__TAURI_INTERNALS__' in window);

const send = (command: AdCommand) => (window.adsbygoogle ??= [] as AdCommand[]).push(command);

let loading: Promise<boolean> | undefined;

// Nothing else unloads a script, and whoever logs in next may be staff or a minor.
onPlayerChange(() => {
  if (!loading) return;
  if (currentSession()) location.reload();
  // Reloading sooner would cut the log-out off, and leave its refresh token valid.
  else void serverIsTold().then(() => location.reload());
});

/** Whether the script is ready. It is added once, or again after it failed to arrive. */
function load(publisherId: string) {
  return (loading ??= new Promise((resolve) => {
    const script = document.createElement('script');
    script.src = `${SCRIPT_URL}?client=${encodeURIComponent(publisherId)}`;
    script.crossOrigin = 'anonymous';
    script.onerror = () => {
      script.remove();
      loading = window.adsbygoogle = undefined;
      resolve(false);
    };
    send({ preloadAdBreaks: 'on', onReady: () => resolve(true) });
    document.head.append(script);
  }));
}

/**
 * Looks for one rewarded ad, and resolves to how it ended. If there is one, `onFound` gets the function
 * that plays it, which Google wants called from a click.
 */
export function offerAd(publisherId: string, onFound: (play: () => void) => void) {
  // A promise settles once, so a script that reports a view twice has it paid once.
  return new Promise<AdEnding>((end) => {
    let hasGivenUp = false;
    let silenceMeans: AdEnding = 'blocked';
    const patience = setTimeout(() => {
      hasGivenUp = true;
      end(silenceMeans);
    }, PATIENCE_MS);

    void load(publisherId).then((isReady) => {
      if (!isReady) end('blocked');
      if (!isReady || hasGivenUp) return;
      silenceMeans = 'noAd';
      send({
        type: 'reward',
        name: 'store-diamonds',
        beforeReward: (play) => {
          clearTimeout(patience);
          if (!hasGivenUp) onFound(play);
        },
        adViewed: () => end('viewed'),
        adDismissed: () => end('dismissed'),
        adBreakDone: () => end('noAd'),
      });
    });
  });
}
