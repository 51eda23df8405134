import type { Schemas } from '@/api/types';
import { totp } from './totp';
import { PASSWORD, type World } from './world';

/** A new player who has a second factor, with their recovery codes. */
export async function enrolledPlayer(world: World) {
  const player = await world.player();
  const { secret } = await world.call<Schemas['TotpSecret']>(
    'POST /api/auth/totp',
    { password: PASSWORD },
    player,
  );
  const code = totp(secret, await world.now());
  const enrolled = await world.call<Schemas['Enrolled']>(
    'POST /api/auth/totp/confirm',
    { code },
    player,
  );
  return { ...enrolled, email: player.email };
}
