import type { Schemas } from '@/api/types';

/** Its units are counted, and have no quality. The rest are held as copies. */
export const stacks = ({ kind }: Schemas['CatalogItem']) =>
  kind === 'gemstone' || kind === 'material' || kind === 'lootBox';
