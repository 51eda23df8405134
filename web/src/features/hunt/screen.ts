import { Swords } from 'lucide-react';
import type { Screen } from '@/app/routes';

export default {
  order: 10,
  path: '/hunt',
  feature: 'hunt',
  mechanic: 'idle',
  icon: Swords,
  key: 'h',
  load: () => import('./HuntPage'),
} satisfies Screen;
