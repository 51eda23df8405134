import type { BrowserContext, Page } from '@playwright/test';
import type { AdBreak, AdCommand } from '@/features/store/adPlacement';

export const PUBLISHER_ID = 'ca-pub-0000000000000000';
export const AD_SCRIPT = `https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js?client=${PUBLISHER_ID}`;

/** `repeats` reports each view twice, and `silent` is the empty script that some blockers serve. */
type Behaviour = 'plays' | 'repeats' | 'noAd' | 'silent' | 'blocked';

/** It runs in the page, in place of Google's script. Its ad is two buttons. */
function standIn(behaviour: Behaviour) {
  function play({ adViewed, adDismissed, adBreakDone }: AdBreak) {
    const ad = document.createElement('div');
    ad.style.cssText = 'position: fixed; inset: 0; z-index: 99; background: #000';
    const addEnding = (label: string, breakStatus: string, report: () => void) => {
      const button = ad.appendChild(document.createElement('button'));
      button.textContent = label;
      button.onclick = () => {
        ad.remove();
        report();
        adBreakDone({ breakStatus });
        if (behaviour === 'repeats') addEventListener('repeat-report', report);
      };
    };
    addEnding('Finish the ad', 'viewed', adViewed);
    addEnding('Skip the ad', 'dismissed', adDismissed);
    document.body.append(ad);
  }
  function push(command: AdCommand) {
    if ('onReady' in command) command.onReady();
    else if (behaviour === 'noAd') command.adBreakDone({ breakStatus: 'noAdPreloaded' });
    else command.beforeReward(() => play(command));
  }
  if (behaviour === 'silent') return;
  const queued = window.adsbygoogle as AdCommand[];
  window.adsbygoogle = { push };
  queued.forEach(push);
}

const intercepting = new WeakSet<BrowserContext>();

/** Whether a request is for the ad script, and is answered without leaving the machine. */
export const isStoodInFor = (page: Page, url: string) =>
  url === AD_SCRIPT && intercepting.has(page.context());

export async function standInForAds(page: Page, behaviour: Behaviour = 'plays') {
  await page.context().route(
    ({ href }) => href === AD_SCRIPT,
    (route) =>
      behaviour === 'blocked'
        ? route.abort('blockedbyclient')
        : route.fulfill({
            contentType: 'text/javascript',
            headers: { 'Access-Control-Allow-Origin': '*' },
            body: `(${standIn.toString()})('${behaviour}')`,
          }),
  );
  intercepting.add(page.context());
}
