import type { Copy } from '@/api/types';
import { QUALITIES } from '@/features/items/taxonomy';

const VALUABLE_CENTS = 1000;
const VALUABLE_RANK = QUALITIES.indexOf('rare');

export const worthCents = (copies: readonly Copy[]) =>
  copies.reduce((total, { valueCents }) => total + valueCents, 0);

/** Whether to ask before destroying these. A Promotion cost diamonds, whatever the catalog says. */
export const areValuable = (copies: readonly Copy[]) =>
  worthCents(copies) >= VALUABLE_CENTS ||
  copies.some(
    ({ quality, type }) => QUALITIES.indexOf(quality) >= VALUABLE_RANK || type === 'promotion',
  );
