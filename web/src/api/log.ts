import type { LogSource } from '@/tlog/follow';
import { ApiError } from './problem';
import { readPublic } from './transport';
import type { Schemas } from './types';

/** A checkpoint may be cached for two seconds. */
const CACHES_EXPIRE_MS = 2500;

const fresh = (name: string) => readPublic(`/api/log/${name}`, 'reload');

/** The server's public log. */
export const log: LogSource = {
  key: async () => (await (await fresh('key')).text()).trim(),
  checkpoint: async () => (await fresh('checkpoint')).text(),
  async originStatements() {
    const reply = (await (await fresh('origins')).json()) as Schemas['LogOrigins'];
    return reply.origins.map(({ statement }) => statement);
  },
  async tile(path, cache) {
    try {
      return new Uint8Array(await (await readPublic(`/api/log/tile/${path}`, cache)).arrayBuffer());
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) return undefined;
      throw error;
    }
  },
  outwaitCaches: () => new Promise((resolve) => setTimeout(resolve, CACHES_EXPIRE_MS)),
};
