import type { Quality, Schemas } from '@/api/types';
import type { ArtName } from '@/ui/art/Art';

/** What it takes to draw an item. Copies, stacks and listings all fit. */
export interface Look {
  itemId: string;
  name: string;
  kind?: Schemas['ItemKind'];
  type?: Schemas['ItemType'] | null;
  vocation?: Schemas['Vocation'] | null;
  quality?: Quality;
  effectiveQuality?: Quality;
  qualityIndex?: number;
  quantity?: number;
  gems?: string[];
  stats?: Schemas['Stats'];
  locked?: boolean;
  tradable?: boolean;
  boundQuantity?: number;
}

/** The starter content's stacks. Another operator's fall back on the art of their kind. */
const BY_ID = new Map<string, ArtName>([
  ['topazio', 'topaz'],
  ['rubi', 'ruby'],
  ['ametista', 'amethyst'],
  ['esmeralda', 'emerald'],
  ['safira', 'sapphire'],
  ['barra-ferro', 'ingot'],
  ['couro-curtido', 'hide'],
  ['madeira-lei', 'timber'],
]);

const BY_KIND = {
  equipment: 'sword',
  collectible: 'relic',
  gemstone: 'ruby',
  material: 'ore',
  lootBox: 'box',
} as const;
const MAIN_HAND = {
  warrior: 'sword',
  archer: 'bow',
  mage: 'staff',
  priest: 'mace',
  rogue: 'dagger',
  necromancer: 'scythe',
} as const;
const OFF_HAND = {
  warrior: 'shield',
  archer: 'quiver',
  mage: 'orb',
  priest: 'book',
  rogue: 'dagger',
  necromancer: 'skull',
} as const;
const ROBED = ['mage', 'priest', 'necromancer'];

export function artOf({ itemId, kind, type, vocation }: Omit<Look, 'name'>): ArtName {
  if (type === 'mainHand') return MAIN_HAND[vocation ?? 'warrior'];
  if (type === 'offHand') return OFF_HAND[vocation ?? 'warrior'];
  if (type === 'helmet' && vocation === 'mage') return 'hat';
  if (type === 'helmet' && vocation === 'rogue') return 'hood';
  if (type === 'armor' && ROBED.includes(vocation ?? '')) return 'robe';
  return type ?? BY_ID.get(itemId) ?? BY_KIND[kind ?? 'collectible'];
}

export const shownQuality = (item: Look) => item.effectiveQuality ?? item.quality;

export const lookOfCatalogItem = (item: Schemas['CatalogItem']): Look => ({
  ...item,
  itemId: item.id,
});
