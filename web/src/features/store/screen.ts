import { Gem } from 'lucide-react';
import type { Screen } from '@/app/routes';

export default {
  order: 100,
  path: '/store',
  feature: 'store',
  mechanic: 'market',
  icon: Gem,
  key: 't',
  load: () => import('./StorePage'),
} satisfies Screen;
