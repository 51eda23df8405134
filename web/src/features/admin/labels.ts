import { t } from 'i18next';
import type { Mechanic } from '@/api/mechanics';
import { QUALITIES, VOCATIONS } from '@/features/items/taxonomy';
import { currencyName } from '@/features/items/terms';
import { options } from './form';

const KINDS = ['equipment', 'collectible', 'gemstone', 'material', 'lootBox'] as const;
export type ItemKind = (typeof KINDS)[number];

const USED_IN: Partial<Record<ItemKind, Mechanic>> = { gemstone: 'crafting', lootBox: 'idle' };

/** Those that the game has a use for. */
export const kindsOf = (uses: (mechanic: Mechanic | undefined) => boolean) =>
  KINDS.filter((kind) => uses(USED_IN[kind]));

export const kindOptions = (kinds: readonly ItemKind[]) =>
  options(kinds, (kind) => t(`items:kind.${kind}`));
export const qualityOptions = () => options(QUALITIES, (each) => t(`items:quality.${each}`));
export const vocationOptions = () => options(VOCATIONS, (each) => t(`items:vocation.${each}`));

/** The built-in currencies' names are written for the middle of a sentence. */
export const currencyLabel = (id: string) =>
  currencyName(id).replace(/^./, (initial) => initial.toUpperCase());

export const yesOrNo = (holds: boolean | undefined) => t(holds ? 'admin:yes' : 'admin:no');
