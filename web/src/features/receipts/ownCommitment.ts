import { apiAsWritten, unwrap } from '@/api/client';
import { currentSession } from '@/api/session';
import { openCommitment } from '@/tlog/commitment';
import { pinned, warnIfKeyChanged } from './followLog';
import { keepCommitment, warn } from './trust';

/** Keeps the server's signed word on the player's next roll, to go into that roll's receipt file. */
export async function fetchCommitment() {
  const player = currentSession()?.playerId;
  if (!player) return;
  const { commitment: note } = await unwrap(apiAsWritten.GET('/api/ledger/commitment'));
  if (currentSession()?.playerId !== player) return;
  const { key } = await pinned();
  const commitment = openCommitment(note, key);
  if (commitment?.player === player) keepCommitment(commitment.seedHash, note);
  else if (!(await warnIfKeyChanged(key)))
    warn({
      kind: 'badReceipt',
      player,
      flaw: 'commitment',
      received: { commitment: note },
      expected: { player },
    });
}
