import en from '../src/features/inbox/locales/en';
import pt from '../src/features/inbox/locales/pt';
import {
  addressOf,
  CURRENCIES_PATH,
  LANGUAGE_CACHE,
  LANGUAGE_PATH,
  NAMES_PATH,
  wordsOf,
  type Notice,
} from '../src/features/inbox/notice';
import { translateNames } from '../src/i18n/contentNames';

declare const self: ServiceWorkerGlobalScope;

type Currencies = Partial<Record<string, { name: string }>>;

const shared = (path: string) => caches.match(path, { cacheName: LANGUAGE_CACHE });

export async function showNotice(notice: Notice) {
  const lang = (await (await shared(LANGUAGE_PATH))?.text()) ?? navigator.language;
  const names = (await (await shared(NAMES_PATH))?.json()) as [string, string][] | undefined;
  const translated = translateNames(notice, new Map(names)) as Notice;
  const currencies = (await (await shared(CURRENCIES_PATH))?.json()) as Currencies | undefined;
  const nameOf = (currency: string) => currencies?.[currency]?.name ?? currency;
  await self.registration.showNotification('Forja', {
    body: wordsOf(translated, lang.startsWith('pt') ? pt : en, lang, nameOf),
    icon: '/icon-192.png',
    lang,
    data: addressOf(notice) ?? '/inbox',
  });
}

/** In a window of its own, so that it never leaves a bet or a payment half way. */
export function openNotice(notification: Notification) {
  notification.close();
  return self.clients.openWindow(String(notification.data));
}
