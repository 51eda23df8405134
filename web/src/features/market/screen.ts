import { Scale } from 'lucide-react';
import type { Screen } from '@/app/routes';

export default {
  order: 70,
  path: '/market',
  feature: 'market',
  mechanic: 'market',
  icon: Scale,
  key: 'm',
  access: 'public',
  load: () => import('./MarketPage'),
} satisfies Screen;
