import { equalBytes } from '@noble/curves/utils.js';
import { openCheckpoint, type Checkpoint } from './checkpoint';
import type { Hash, Tree } from './merkle';
import { parseVerifierKey, splitNote, type PublicKey } from './note';
import { openOriginStatement } from './origin';
import { grewFrom, includes, type ReadTile } from './tiles';

/** A log as its server offers it. A read that gets no answer throws, and so then does the check. */
export interface LogSource {
  key(): Promise<string>;
  checkpoint(): Promise<string>;
  /** Oldest first. */
  originStatements(): Promise<string[]>;
  /** Nothing, if the server says that it has no such tile. */
  tile(path: string, cache: 'default' | 'reload'): Promise<Uint8Array | undefined>;
  /** Waits until no cache can still hold a checkpoint from before the call. */
  outwaitCaches(): Promise<void>;
}

/** `held` and `seen` are signed checkpoints: the one known before, and the one at odds with it. */
export type Incident = { held?: string; seen: string } & (
  | { kind: 'fork' | 'shrunk' | 'unsigned' }
  | { kind: 'keyChanged'; newKey: string }
  | { kind: 'restored'; undone: number; statements: string[] }
);

export interface Step {
  /** The checkpoint to hold from now on, unless it is still the same. */
  advanceTo?: Checkpoint;
  incident?: Incident;
}

class MissingTile extends Error {}

const tilesOf =
  (log: LogSource, cache: 'default' | 'reload'): ReadTile =>
  async (path) => {
    const tile = await log.tile(path, cache);
    if (!tile) throw new MissingTile(`the log has no tile ${path}`);
    return tile;
  };

/** Tiles are cached for good, and one may be from before a restore. Only fresh ones can refute. */
const provenBy = async (log: LogSource, proves: (readTile: ReadTile) => Promise<boolean>) =>
  (await proves(tilesOf(log, 'default'))) || proves(tilesOf(log, 'reload'));

const continues = (tree: Tree, old: Tree, log: LogSource) =>
  provenBy(log, (readTile) => grewFrom(tree, old, readTile));

export const stillHolds = (tree: Tree, leaf: Hash, index: number, log: LogSource) =>
  provenBy(log, (readTile) => includes(tree, leaf, index, readTile));

/** The key that the server names now, if it is not the pinned one. */
export async function changedKey(pinned: PublicKey, log: LogSource) {
  const named = await log.key();
  const key = parseVerifierKey(named);
  if (!key) throw new Error('what came is not a verifier key');
  return equalBytes(key, pinned) ? undefined : named;
}

const incident = (kind: 'fork' | 'shrunk', held: Checkpoint, seen: Checkpoint): Step => ({
  incident: { kind, held: held.note, seen: seen.note },
});

async function withinOrigin(held: Checkpoint, seen: Checkpoint, log: LogSource): Promise<Step> {
  const hasGrown = seen.size > held.size;
  try {
    // A smaller one is only stale if the server, and not just a cache, still has the larger tree.
    const agree = await (hasGrown
      ? continues(seen, held, log)
      : grewFrom(held, seen, tilesOf(log, 'reload')));
    if (!agree) return incident('fork', held, seen);
    // An empty tree agrees with any other without a tile being read.
    if (seen.size === 0 && held.size > 0) return incident('shrunk', held, seen);
    return hasGrown ? { advanceTo: seen } : {};
  } catch (error) {
    if (!(error instanceof MissingTile)) throw error;
    return hasGrown ? incident('shrunk', seen, held) : incident('shrunk', held, seen);
  }
}

/** A new origin is a restore only if the log says so under its signature, and keeps what it claims to. */
async function acrossOrigins(
  held: Checkpoint,
  seen: Checkpoint,
  key: PublicKey,
  log: LogSource,
): Promise<Step> {
  const all = (await log.originStatements()).flatMap(
    (note) => openOriginStatement(note, key) ?? [],
  );
  const first = all.findIndex(({ previous }) => previous?.origin === held.origin);
  const restores = first < 0 ? [] : all.slice(first);
  const last = restores.at(-1);
  if (last?.origin !== seen.origin) return incident('fork', held, seen);

  const isHeldKept = restores.every(({ tree }) => tree.size >= held.size);
  for (const kept of isHeldKept ? [last.tree, held] : [last.tree])
    if (!(await continues(seen, kept, log))) return incident('fork', held, seen);

  // This browser may have seen more of the old origin than the statement admits to.
  const undone = restores.reduce((sum, { tree, previous }, step) => {
    const reached = Math.max(previous?.size ?? 0, step === 0 ? held.size : 0);
    return sum + Math.max(0, reached - tree.size);
  }, 0);
  const statements = restores.map(({ note }) => note);
  return {
    advanceTo: seen,
    incident: { kind: 'restored', held: held.note, seen: seen.note, undone, statements },
  };
}

async function judge(
  held: Checkpoint | undefined,
  note: string,
  key: PublicKey,
  log: LogSource,
): Promise<Step> {
  if (!splitNote(note)) throw new Error('what came is not a signed note');
  const seen = openCheckpoint(note, key);
  if (!seen) {
    const newKey = await changedKey(key, log);
    const notes = { held: held?.note, seen: note };
    return {
      incident: newKey ? { kind: 'keyChanged', newKey, ...notes } : { kind: 'unsigned', ...notes },
    };
  }
  if (!held) return { advanceTo: seen };
  return held.origin === seen.origin
    ? withinOrigin(held, seen, log)
    : acrossOrigins(held, seen, key, log);
}

/**
 * Compares a checkpoint that has just been seen with the one that is held. Whatever looks wrong is
 * put to the log's latest checkpoint first, since a cache or a restore under way can explain it.
 */
export async function follow(
  held: Checkpoint | undefined,
  note: string,
  key: PublicKey,
  log: LogSource,
): Promise<Step> {
  const step = await judge(held, note, key, log);
  const kind = step.incident?.kind;
  if (!kind || kind === 'restored' || kind === 'keyChanged') return step;

  await log.outwaitCaches();
  const latestNote = await log.checkpoint();
  const [seen, latest] = [openCheckpoint(note, key), openCheckpoint(latestNote, key)];
  if (!held || !seen || seen.origin !== held.origin || latest?.origin !== held.origin)
    return judge(held, latestNote, key, log);
  if (kind === 'fork') return step;

  const largest = seen.size > held.size ? seen : held;
  if (latest.size < largest.size) return incident('shrunk', largest, latest);
  const again = await withinOrigin(largest, latest, log);
  if (again.incident?.kind === 'fork') return again;
  if (again.incident || largest !== held) throw new MissingTile('the log withholds its tiles');
  return again;
}
