import { beforeEach, expect, test, vi } from 'vitest';
import { TestLog } from '@/tlog/testing/TestLog';

const server = vi.hoisted(() => ({ log: {} }));
vi.mock('@/api/log', () => server);

let log: TestLog;

/** Serves another log at the same address. */
function serve(other: TestLog) {
  log = other;
  Object.assign(server.log, other);
}

/** Tabs share storage and nothing else. */
async function openTab() {
  vi.resetModules();
  return { ...(await import('./followLog')), ...(await import('./trust')) };
}

beforeEach(() => {
  const stored = new Map<string, string>();
  const localStorage = {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
  };
  vi.stubGlobal('window', { localStorage });
  serve(new TestLog().growTo(10));
});

async function twoTabs() {
  const tabs = [await openTab(), await openTab()] as const;
  await tabs[0].followLatest();
  return tabs;
}

test('tabs that see different sizes at once keep the largest, without a warning', async () => {
  const [one, other] = await twoTabs();
  log.growTo(30);
  await Promise.all([one.followCheckpoint(log.signed(30)), other.followCheckpoint(log.signed(20))]);
  expect(other.currentTrust()).toMatchObject({ checkpoint: log.signed(30), warnings: [] });
});

test('a restore is told once, whichever tabs see it', async () => {
  const [one, other] = await twoTabs();
  log.restore(7, 'forja/second');
  await Promise.all([one.followLatest(), other.followLatest()]);
  const { warnings } = one.currentTrust();
  expect(warnings).toMatchObject([{ kind: 'restored', undone: 3 }]);
  warnings.forEach(one.acknowledge);
  await other.followLatest();
  expect(other.currentTrust()).toMatchObject({ checkpoint: log.signed(), warnings: [] });
});

test('a fork keeps its first evidence until it is dismissed, in every tab', async () => {
  const [one, other] = await twoTabs();
  const [held, seen] = [log.signed(), log.cutTo(5).growTo(12, 'other').signed()];
  await one.followLatest();
  log.growTo(20);
  await other.followLatest();
  const { warnings } = one.currentTrust();
  expect(warnings).toMatchObject([{ kind: 'fork', held, seen }]);
  warnings.forEach(one.acknowledge);
  await other.followLatest();
  expect(other.currentTrust()).toMatchObject({ checkpoint: log.signed(), warnings: [] });
});

test('a new key is pinned only when the player trusts it, and only the newest is offered', async () => {
  const [one, other] = await twoTabs();
  const key = await log.key();
  for (const size of [3, 4]) {
    serve(new TestLog().growTo(size));
    await one.followLatest();
  }
  const newKey = await log.key();
  const trust = other.currentTrust();
  expect(trust).toMatchObject({ key, warnings: [{ kind: 'keyChanged', newKey }] });
  trust.warnings.forEach(other.acknowledge);
  await one.followLatest();
  expect(one.currentTrust()).toMatchObject({ key: newKey, checkpoint: log.signed(), warnings: [] });
});
