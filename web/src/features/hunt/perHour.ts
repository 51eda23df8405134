import type { Schemas } from '@/api/types';

export const perHour = ({ perSecond }: Schemas['Hunt'], name: keyof Schemas['PerSecond']) =>
  Math.round(perSecond[name] * 3600);
