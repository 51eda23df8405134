import type { Tone } from '@/ui';
import type { OwnReceipt } from './ownReceipt';

export const TONES: Record<OwnReceipt['status'], Tone> = {
  logged: 'good',
  signed: 'warn',
  uncompared: 'warn',
  unchecked: 'warn',
  absent: 'bad',
  bad: 'bad',
};
