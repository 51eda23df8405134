import i18next, { t } from 'i18next';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { api, unwrap } from '@/api/client';
import { queryClient } from '@/api/queries';
import { currentSession } from '@/api/session';
import { huntQuery, type Status } from '@/features/hunt/queries';
import { wordsOf } from '@/features/inbox/notice';
import { currencyName } from '@/features/items/terms';
import { locale } from '@/i18n';
import { requestsMade } from './network';
import { fullSince, HUNT_FRESH_MS, isHuntDue, untoldSales } from './news';
import { oneRequestATurn } from './pace';
import { shell } from './shell';
import { useVisibility } from './visibility';

const NOTICES_READ = 50;
/** More sales than this at once are told in one notification. */
const MOST_TOLD_APART = 3;

interface Told {
  saleIds?: string[];
  fullSince?: string;
}

/** By player. It outlasts a restart, so that nothing is told twice. */
const useTold = create<Partial<Record<string, Told>>>()(
  persist(() => ({}), { name: 'forja.desktop.told' }),
);

const toldTo = (playerId: string) => useTold.getState()[playerId] ?? {};

function noteTold(playerId: string, told: Told) {
  useTold.setState({ [playerId]: { ...toldTo(playerId), ...told } });
}

async function tellOfSales(playerId: string) {
  const { notifications } = await unwrap(
    api.GET('/api/notifications', { params: { query: { limit: NOTICES_READ } } }),
  );
  const sales = untoldSales(notifications, toldTo(playerId).saleIds ?? []);
  if (sales.length === 0) return;
  const wording = i18next.getResourceBundle(i18next.language, 'inbox') as Texts['inbox'];
  const bodies =
    sales.length > MOST_TOLD_APART
      ? [t('desktop:news.manySales', { sales: sales.length })]
      : sales.toReversed().map((sale) => wordsOf(sale, wording, locale(), currencyName));
  for (const body of bodies) await shell.notify(t('desktop:news.sale'), body);
  noteTold(playerId, { saleIds: untoldSales(notifications, []).map(({ id }) => id) });
}

const knownHunt = () => queryClient.getQueryState<Status>(huntQuery.queryKey);

async function tellOfFullHunt(playerId: string) {
  const { data, isInvalidated } = knownHunt() ?? {};
  const since = data && !isInvalidated && fullSince(data);
  if (!since || since === toldTo(playerId).fullSince) return;
  await shell.notify(t('desktop:news.full'), t('hunt:full'));
  noteTold(playerId, { fullSince: since });
}

/** A hunt that cannot be read, as in a game without one, must leave the turns to the sales. */
let huntFailedAt = -Infinity;

function shouldReadHunt() {
  const { data, isInvalidated } = knownHunt() ?? {};
  if (Date.now() - huntFailedAt < HUNT_FRESH_MS) return false;
  return !data || isInvalidated === true || isHuntDue(data, Date.now());
}

async function readHunt(playerId: string) {
  try {
    const status = await huntQuery.queryFn();
    if (currentSession()?.playerId === playerId)
      queryClient.setQueryData(huntQuery.queryKey, status);
  } catch {
    huntFailedAt = Date.now();
  }
}

async function lookForNews() {
  const playerId = currentSession()?.playerId;
  if (!playerId || useVisibility.getState().main) return;
  await (shouldReadHunt() ? readHunt(playerId) : tellOfSales(playerId));
  await tellOfFullHunt(playerId);
}

function labelMenu() {
  void shell.labelTray(t('desktop:tray', { returnObjects: true }));
}

/** Keeps the tray's menu in the player's language, and tells the news while the game is hidden. */
export function maintainTray() {
  labelMenu();
  i18next.on('languageChanged', labelMenu);
  // No screen holds on to the hunt while the game is hidden.
  queryClient.setQueryDefaults(huntQuery.queryKey, { gcTime: 2 * HUNT_FRESH_MS });
  const takeTurn = oneRequestATurn(lookForNews, requestsMade);
  // What fails is tried again in a minute.
  return shell.onMinute(() => void takeTurn().catch(() => undefined));
}
