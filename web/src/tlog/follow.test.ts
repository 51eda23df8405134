import { describe, expect, test } from 'vitest';
import { openCheckpoint } from './checkpoint';
import { follow, type LogSource } from './follow';
import { Signer, TestLog } from './testing/TestLog';

/** A log of 300 entries, and a client that holds its checkpoint. */
function begin() {
  const log = new TestLog().growTo(300);
  const key = log.signer.publicKey;
  const held = log.signed();
  const sees = (note = log.signed(), source: Partial<LogSource> = {}, from = held) => {
    const { checkpoint, originStatements, outwaitCaches, tile } = log;
    const honest = { key: log.key, checkpoint, originStatements, outwaitCaches, tile };
    return follow(openCheckpoint(from, key), note, key, { ...honest, ...source });
  };
  return { log, held, sees };
}

const offline = () => Promise.reject(new Error('offline'));
const advanceTo = (size: number) => ({ advanceTo: expect.objectContaining({ size }) as unknown });

describe('is no incident:', () => {
  test('growth', async () => {
    const { log, sees } = begin();
    expect(await sees(log.growTo(600).signed())).toEqual(advanceTo(600));
  });

  test.for([0, 299, 300])('a stale checkpoint of %i entries', async (size) => {
    const { log, sees } = begin();
    expect(await sees(log.signed(size))).toEqual({});
  });

  test('a stale checkpoint of the origin before', async () => {
    const { log, held, sees } = begin();
    expect(await sees(held, {}, log.restore(200, 'forja/second').signed())).toEqual({});
  });

  test('a stale checkpoint under the key before', async () => {
    expect(await begin().sees(new TestLog().signed())).toEqual({});
  });

  test('a cached tile of another history', async () => {
    const { log, sees } = begin();
    const other = new TestLog().growTo(600, 'other');
    const tile: LogSource['tile'] = (path, cache) =>
      (cache === 'reload' ? log : other).tile(path, cache);
    expect(await sees(log.growTo(600).signed(), { tile })).toEqual(advanceTo(600));
  });

  test('no answer, a page in place of an answer, or a missing tile', async () => {
    const { log, sees } = begin();
    const grown = log.growTo(600).signed();
    await expect(sees(grown, { tile: offline })).rejects.toThrow('offline');
    await expect(sees('<!doctype html>')).rejects.toThrow('not a signed note');
    await expect(sees(grown, { tile: () => Promise.resolve(undefined) })).rejects.toThrow('tiles');
  });
});

describe('is an incident, with both checkpoints:', () => {
  test.for([300, 600])('a fork of %i entries', async (size) => {
    const { log, held, sees } = begin();
    const seen = log.cutTo(100).growTo(size, 'other').signed();
    expect(await sees(seen)).toEqual({ incident: { kind: 'fork', held, seen } });
  });

  test('a fork that is shown once, and then hidden', async () => {
    const { log, held, sees } = begin();
    const seen = new TestLog(log.signer).growTo(200, 'other').signed();
    expect(await sees(seen)).toEqual({ incident: { kind: 'fork', held, seen } });
  });

  test.for([0, 299])('a log cut to %i entries, whose old tiles are cached', async (size) => {
    const { log, held, sees } = begin();
    const cached = new TestLog().growTo(300);
    const tile: LogSource['tile'] = (path, cache) =>
      (cache === 'reload' ? log : cached).tile(path, cache);
    const seen = log.cutTo(size).signed();
    expect(await sees(seen, { tile })).toEqual({ incident: { kind: 'shrunk', held, seen } });
  });

  test('a saved checkpoint that is larger than the log now is', async () => {
    const { log, sees } = begin();
    const saved = log.growTo(400).signed();
    const seen = log.cutTo(300).signed();
    expect(await sees(saved)).toEqual({ incident: { kind: 'shrunk', held: saved, seen } });
  });

  test('another key', async () => {
    const { held, sees } = begin();
    const other = new TestLog();
    const [seen, newKey] = [other.signed(), await other.key()];
    expect(await sees(seen, { key: other.key })).toEqual({
      incident: { kind: 'keyChanged', held, seen, newKey },
    });
  });

  test('a checkpoint that the key of the log did not sign', async () => {
    const { held, sees } = begin();
    const other = new TestLog();
    expect(await sees(other.signed(), { checkpoint: other.checkpoint })).toEqual({
      incident: { kind: 'unsigned', held, seen: other.signed() },
    });
  });
});

describe('a new origin', () => {
  test('tells how many entries each restore undid', async () => {
    const { log, sees } = begin();
    log.growTo(320).restore(290, 'forja/second').growTo(295).restore(293, 'forja/third');
    expect(await sees()).toMatchObject({
      advanceTo: { origin: 'forja/third' },
      incident: { kind: 'restored', undone: 32 },
    });
  });

  test('cannot admit to fewer entries than were seen', async () => {
    const { log, sees } = begin();
    log.restore(290, 'forja/second', 290);
    expect((await sees()).incident).toMatchObject({ kind: 'restored', undone: 10 });
  });

  test('explains a checkpoint whose tiles went with the restore', async () => {
    const { log, sees } = begin();
    const last = log.growTo(400).signed();
    log.restore(350, 'forja/second');
    expect((await sees(last)).incident).toMatchObject({ kind: 'restored', undone: 50 });
  });

  test.for<[string, (log: TestLog) => unknown]>([
    ['has no statement', (log) => (log.origin = 'forja/second')],
    ['rewrites what was held', (log) => log.cutTo(9).growTo(300, 'x').restore(300, 'forja/second')],
    ['drops its own tree', (log) => log.restore(290, 'forja/second').cutTo(9).growTo(300, 'x')],
    [
      'has a forged statement',
      (log) => {
        log.origin = 'forja/second';
        const forged = new TestLog(new Signer()).growTo(300).restore(300, log.origin);
        log.originStatements = forged.originStatements;
      },
    ],
  ])('is a fork if it %s', async ([, tamper]) => {
    const { log, sees } = begin();
    tamper(log);
    const step = await sees();
    expect(step.incident?.kind).toBe('fork');
    expect(step.advanceTo).toBeUndefined();
  });
});
