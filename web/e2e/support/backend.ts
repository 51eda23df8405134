import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const START_TIMEOUT_MS = 60_000;
/** The server picks its own ports, since one found free here could be taken before it starts. */
const LISTENING = /running at (http:\S+)\s/;

export const FORJA = resolve(process.env.FORJA_BIN ?? '../target/debug/forja');

/** A game with its own currencies and items, and only the market and exchanges. */
export const MINING = '../examples/mining/content.toml';

export interface Backend {
  url: string;
  sandboxUrl: string;
  adminPassword: string;
  /** Stops the server, lets `change` at its data folder, and starts it at the same address. */
  restart: (change: (dataDir: string) => Promise<void>) => Promise<void>;
  stop: () => Promise<void>;
}

async function launch(options: string[], settings: NodeJS.ProcessEnv) {
  const server = spawn(FORJA, ['dev', ...options], {
    env: { ...process.env, ...settings },
  });
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (chunk) => (output += String(chunk)));
  server.on('error', (error) => (output += error.message));
  const closed = new Promise((resolve) => server.on('close', resolve));
  const kill = async () => {
    server.kill('SIGKILL');
    await closed;
  };

  const deadline = Date.now() + START_TIMEOUT_MS;
  let url: string | undefined;
  while (!(url = LISTENING.exec(output)?.[1])) {
    if (server.exitCode !== null || Date.now() > deadline) {
      await kill();
      throw new Error(`forja dev did not start:\n${output}`);
    }
    await sleep(50);
  }
  const config = (await (await fetch(`${url}/config.json`)).json()) as { sandboxUrl: string };
  return { url, sandboxUrl: config.sandboxUrl, kill };
}

/** Starts `forja dev` on an empty data folder. A debug build serves `dist` as it now is. */
export async function startBackend(content?: string, adsPublisherId?: string): Promise<Backend> {
  const dataDir = await mkdtemp(join(tmpdir(), 'forja-e2e-'));
  const adminPassword = randomUUID();
  const options = ['--data-dir', dataDir, ...(content ? ['--content', content] : [])];
  const settings = {
    FORJA_ADMIN_PASSWORD: adminPassword,
    FORJA_WEB_ADS_PUBLISHER_ID: adsPublisherId,
  };
  const removeData = () => rm(dataDir, { recursive: true, force: true });
  const launchAt = (port: string) => launch(['--port', port, ...options], settings);
  let server = await launchAt('0').catch(async (error: unknown) => {
    await removeData();
    throw error;
  });
  return {
    url: server.url,
    get sandboxUrl() {
      return server.sandboxUrl;
    },
    adminPassword,
    async restart(change) {
      await server.kill();
      await change(dataDir);
      server = await launchAt(new URL(server.url).port);
    },
    async stop() {
      await server.kill();
      await removeData();
    },
  };
}
