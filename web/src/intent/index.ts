export { ownerOfLink } from './evidence';
export type { Outcome } from './Intent';
export { rehearse } from './rehearse';
export { IN_PLACE, useIntent, type IntentOptions, type UsedIntent } from './useIntent';
export { loginClue, write, type Write } from './write';
