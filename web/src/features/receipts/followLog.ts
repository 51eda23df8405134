import { log } from '@/api/log';
import { openCheckpoint } from '@/tlog/checkpoint';
import { changedKey, follow } from '@/tlog/follow';
import { parseVerifierKey, type PublicKey } from '@/tlog/note';
import { currentTrust, useTrust, warn } from './trust';

/** The pinned key and the checkpoint that is held. The first call in a browser pins the key. */
export async function pinned() {
  if (!currentTrust().key) {
    const named = await log.key();
    if (parseVerifierKey(named) && !currentTrust().key) useTrust.setState({ key: named });
  }
  const { key: verifierKey = '', checkpoint } = currentTrust();
  const key = parseVerifierKey(verifierKey);
  if (!key) throw new Error('there is no key to pin');
  return { verifierKey, key, checkpoint, held: openCheckpoint(checkpoint ?? '', key) };
}

/** Holds a checkpoint from now on if the log only grew, and warns if it did anything else. */
export async function followCheckpoint(note: string): Promise<void> {
  const { verifierKey, key, checkpoint, held } = await pinned();
  const { advanceTo, incident } = await follow(held, note, key, log);
  if (!advanceTo && !incident) return;
  const now = currentTrust();
  if (now.key !== verifierKey) return;
  // Another check, in this tab or another, got there first. This one must agree with that one too.
  if (now.checkpoint !== checkpoint) return followCheckpoint(note);
  if (incident) warn(incident);
  if (advanceTo) useTrust.setState({ checkpoint: advanceTo.note });
}

export async function followLatest() {
  await followCheckpoint(await log.checkpoint());
}

/** A signature that fails because the key has changed is one warning, not one for each receipt. */
export async function warnIfKeyChanged(tried: PublicKey) {
  const hasChanged = (await changedKey(tried, log)) !== undefined;
  if (hasChanged) await followLatest();
  return hasChanged;
}
