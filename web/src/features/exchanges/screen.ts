import { Repeat } from 'lucide-react';
import type { Screen } from '@/app/routes';

export default {
  order: 65,
  path: '/exchanges',
  feature: 'exchanges',
  mechanic: 'exchanges',
  icon: Repeat,
  key: 'x',
  load: () => import('./ExchangesPage'),
} satisfies Screen;
