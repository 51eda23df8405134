import { focusManager } from '@tanstack/react-query';
import { inLanguage, translateNames } from '@/i18n/contentNames';
import { usePreferences } from '@/ui/preferences';
import { useIsPresent } from './presence';
import type { Schemas } from './types';

type Rules = Schemas['PublishedRules'];

export const RULES_PATH = '/api/catalog/rules';
const FRESH_MS = 60_000;
/** What is edited and published again, what a proof was made on, and a shop's own name. */
const AS_WRITTEN = /^\/api\/(admin\/(content|catalog)|catalog\/.*[?&]version=|market\/shop$)/;
const HAS_NAMES = /"(name|itemName|description)":/;

let known: { rules: Rules['rules']; at: number } | undefined;
let loading: Promise<void> | undefined;

function remember({ rules }: Rules) {
  known = { rules, at: Date.now() };
}

const tables = () => inLanguage(known?.rules.translations, usePreferences.getState().language);

/** The name of something that the studio declared. Its id stands in until the rules have been read. */
export function declaredName(
  section: 'currencies' | 'rarities' | 'itemTypes' | 'classes',
  id: string,
) {
  const written = known?.rules[section]?.[id]?.name;
  if (written === undefined) return id;
  return tables().findLast((names) => Object.hasOwn(names, written))?.[written] ?? written;
}

/** An idle player's polls do not bring a request for the table with them. */
const isReading = () => focusManager.isFocused() && useIsPresent.getState();

/** Only the first reply waits for the table. Without one, names are shown as they were written. */
async function table(loadRules: () => Promise<Response>) {
  if (!known || (Date.now() - known.at > FRESH_MS && isReading()))
    loading ??= loadRules()
      .then(async (response) => remember((await response.json()) as Rules))
      .catch(() => undefined)
      .finally(() => (loading = undefined));
  if (!known) await loading;
  return new Map(tables().flatMap((names) => Object.entries(names)));
}

/** The reply to `path`, with the names of content in the reader's language. */
export async function inReadersLanguage(
  path: string,
  response: Response,
  loadRules: () => Promise<Response>,
) {
  if (AS_WRITTEN.test(path) || !response.headers.get('Content-Type')?.includes('json'))
    return response;
  const reply: unknown = await response
    .clone()
    .text()
    .then((text): unknown => (HAS_NAMES.test(text) ? JSON.parse(text) : undefined))
    .catch(() => undefined);
  if (reply === undefined) return response;
  if (path === RULES_PATH) remember(reply as Rules);
  const names = await table(loadRules);
  const { language } = usePreferences.getState();
  return Response.json(translateNames(reply, names, language), { status: response.status });
}
