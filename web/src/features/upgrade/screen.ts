import { ChevronsUp } from 'lucide-react';
import type { Screen } from '@/app/routes';

export default {
  order: 50,
  path: '/upgrade',
  feature: 'upgrade',
  mechanic: 'upgrade',
  icon: ChevronsUp,
  key: 'u',
  load: () => import('./UpgradePage'),
} satisfies Screen;
