import { host } from './host';

export interface Config {
  /** Empty for the page's own origin. */
  apiUrl: string;
  /** Where a pretend Pix can be paid, when the backend runs a payment sandbox. */
  sandboxUrl?: string;
  /** The backend is `forja dev`, with its stand-ins under `/_dev`. */
  local?: boolean;
}

let loading: Promise<Config> | undefined;

async function load(): Promise<Config> {
  const response = await fetch('/config.json');
  if (response.status === 404) return { apiUrl: '' };
  if (!response.ok) throw new Error(`/config.json answered ${response.status}`);
  const config = (await response.json()) as Partial<Config>;
  return { ...config, apiUrl: (config.apiUrl ?? '').replace(/\/+$/, '') };
}

/** Read once. A failure is not remembered, so the next request tries again. */
export function config(): Promise<Config> {
  loading ??= (host.config ?? load)().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
