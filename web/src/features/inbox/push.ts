import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { api, unwrap } from '@/api/client';
import { ApiError } from '@/api/problem';
import { onPlayerChange } from '@/api/session';
import type { Schemas } from '@/api/types';
import { locale } from '@/i18n';
import { inLanguage } from '@/i18n/contentNames';
import { usePreferences } from '@/ui/preferences';
import { CURRENCIES_PATH, LANGUAGE_CACHE, LANGUAGE_PATH, NAMES_PATH } from './notice';

export const canPush = () => 'serviceWorker' in navigator && 'PushManager' in window;

/** The id that the server gave to this browser's subscription. */
export const usePushDevice = create<{ id?: string }>()(persist(() => ({}), { name: 'forja.push' }));

const pushManager = async () => (await navigator.serviceWorker.getRegistration())?.pushManager;

function namesInLanguage({ rules }: Schemas['PublishedRules']) {
  const { language } = usePreferences.getState();
  return inLanguage(rules.translations, language).flatMap((names) => Object.entries(names));
}

/** A worker cannot read the page's storage. */
async function shareLanguage() {
  const cache = await caches.open(LANGUAGE_CACHE);
  await cache.put(LANGUAGE_PATH, new Response(locale()));
  // Offline, the names that were shared last time will do.
  const published = await unwrap(api.GET('/api/catalog/rules')).catch(() => undefined);
  if (!published) return;
  await cache.put(NAMES_PATH, Response.json(namesInLanguage(published)));
  await cache.put(CURRENCIES_PATH, Response.json(published.rules.currencies ?? {}));
}

export async function dropSubscription() {
  usePushDevice.setState({ id: undefined });
  await (await (await pushManager())?.getSubscription())?.unsubscribe();
}

async function makeSubscription(applicationServerKey: string) {
  // One that is left over may be for another key, which the browser would refuse to replace.
  await dropSubscription();
  await shareLanguage();
  return (await pushManager())?.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Asks the browser for what the server needs to reach it. */
export async function subscribeBrowser(applicationServerKey: string) {
  if ((await Notification.requestPermission()) !== 'granted')
    throw new ApiError(403, 'PUSH_BLOCKED', 'notifications are not allowed');
  const subscription = await makeSubscription(applicationServerKey).catch(() => undefined);
  const { endpoint, keys: { p256dh, auth } = {} } = subscription?.toJSON() ?? {};
  if (!endpoint || !p256dh || !auth)
    throw new ApiError(0, 'PUSH_FAILED', 'the browser made no subscription');
  return { endpoint, keys: { p256dh, auth } };
}

/** Keeps notices in the player's language, and from whoever uses this browser after them. */
export function maintainPush() {
  const share = () => {
    if (usePushDevice.getState().id) void shareLanguage();
  };
  share();
  usePreferences.subscribe(share);
  onPlayerChange(() => {
    if (usePushDevice.getState().id) void dropSubscription();
  });
}
