import type { Schemas } from '@/api/types';
import { lookUp } from '@/i18n';

export const entryName = (kind: string, campAct?: Schemas['CampAct'] | null) =>
  lookUp(campAct ? `campAct.${campAct}` : `entry.${kind}`, ['ledger']) ?? kind;
