import { useUses } from '@/api/mechanics';
import type { Quality, Schemas } from '@/api/types';
import type { ArtName } from '@/ui/art/Art';
import { TYPES, VOCATIONS } from './taxonomy';

/** What it takes to draw an item. Copies, stacks and listings all fit. */
export interface Look {
  itemId: string;
  name: string;
  kind?: Schemas['ItemKind'];
  type?: string | null;
  vocation?: string | null;
  rarity?: string | null;
  image?: string | null;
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

export function artOf({ itemId, kind, ...item }: Omit<Look, 'name'>): ArtName {
  const type = TYPES.find((known) => known === item.type);
  const vocation = VOCATIONS.find((known) => known === item.vocation);
  // A studio's own type may be anything, so it is not drawn as a sword.
  if (item.type && !type) return 'relic';
  if (type === 'mainHand') return MAIN_HAND[vocation ?? 'warrior'];
  if (type === 'offHand') return OFF_HAND[vocation ?? 'warrior'];
  if (type === 'helmet' && vocation === 'mage') return 'hat';
  if (type === 'helmet' && vocation === 'rogue') return 'hood';
  if (type === 'armor' && ROBED.includes(vocation ?? '')) return 'robe';
  return type ?? BY_ID.get(itemId) ?? BY_KIND[kind ?? 'collectible'];
}

/** The lowest quality says nothing beside a rarity, or in a game where nothing raises it. */
export function useShownQuality() {
  const isCrafted = useUses()('crafting');
  return (item: Pick<Look, 'quality' | 'effectiveQuality' | 'rarity'>) => {
    const quality = item.effectiveQuality ?? item.quality;
    return quality === 'common' && (item.rarity || !isCrafted) ? undefined : quality;
  };
}

export const lookOfCatalogItem = (item: Schemas['CatalogItem']): Look => ({
  ...item,
  itemId: item.id,
});
