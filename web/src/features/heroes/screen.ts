import { Users } from 'lucide-react';
import type { Screen } from '@/app/routes';

export default {
  order: 20,
  path: '/heroes',
  feature: 'heroes',
  mechanic: 'idle',
  icon: Users,
  key: 'e',
  load: () => import('./HeroesPage'),
} satisfies Screen;
