import { lookUp } from '@/i18n';
import type { Kind } from './kinds';

export const nameOf = (kind: Kind) => lookUp(`action.${kind}`, ['intent']) ?? kind;
