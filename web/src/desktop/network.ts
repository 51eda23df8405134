import { fetch as nativeFetch } from '@tauri-apps/plugin-http';
import type { Config } from '@/api/config';
import { shell } from './shell';

const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];
const CONFIG_TIMEOUT_MS = 10_000;

let requests = 0;

export const requestsMade = () => requests;

/** The native program makes the request, because the API's CORS rules cannot name this page's origin. */
export function request(url: string, init: RequestInit) {
  requests++;
  return nativeFetch(url, init);
}

/** Only `forja dev` has more to say than its address, and it runs on the same machine. */
export async function loadConfig(): Promise<Config> {
  const apiUrl = (await shell.apiUrl()).replace(/\/+$/, '');
  if (!LOOPBACK.includes(new URL(apiUrl).hostname)) return { apiUrl };
  const signal = AbortSignal.timeout(CONFIG_TIMEOUT_MS);
  const response = await request(`${apiUrl}/config.json`, { signal });
  if (!response.ok) return { apiUrl };
  const { local, sandboxUrl } = (await response.json()) as Partial<Config>;
  return { apiUrl, local, sandboxUrl };
}
