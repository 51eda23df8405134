import { call } from '@/api/transport';
import type { Write } from './write';

/** Sends a dry run, which changes nothing and so needs no intent. */
export function rehearse<Data>(dryRun: Write<Data>) {
  if (!/[?&]dryRun=true(&|$)/.test(dryRun.path)) throw new Error(`${dryRun.path} is no dry run`);
  return call<Data>(dryRun);
}
