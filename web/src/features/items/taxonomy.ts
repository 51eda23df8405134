import type { Quality } from '@/api/types';

export const QUALITIES: readonly Quality[] = [
  'common',
  'uncommon',
  'rare',
  'legendary',
  'immortal',
  'arcane',
  'beyond',
  'celestial',
  'divine',
  'cosmic',
  'rainbow',
];
export const VOCATIONS = ['warrior', 'archer', 'mage', 'priest', 'rogue', 'necromancer'] as const;

/** In the order that synthesis draws them. */
export const ORDINARY_TYPES = [
  'mainHand',
  'offHand',
  'helmet',
  'armor',
  'gloves',
  'boots',
  'necklace',
  'earrings',
  'ring',
  'bracelet',
  'pants',
  'cape',
  'wing',
] as const;
export const TYPES = [...ORDINARY_TYPES, 'promotion', 'godStone'] as const;

export const qualityAt = (qualityIndex: number): Quality =>
  QUALITIES[Math.floor(qualityIndex / 10)] ?? 'common';

export const CURRENCIES = ['gold', 'diamonds', 'creditsCents'] as const;
