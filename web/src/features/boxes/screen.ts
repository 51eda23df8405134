import { PackageOpen } from 'lucide-react';
import type { Screen } from '@/app/routes';

export default {
  order: 45,
  path: '/boxes',
  feature: 'boxes',
  mechanic: 'idle',
  icon: PackageOpen,
  key: 'b',
  load: () => import('./BoxesPage'),
} satisfies Screen;
