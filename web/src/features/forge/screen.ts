import { Anvil } from 'lucide-react';
import type { Screen } from '@/app/routes';

export default {
  order: 40,
  path: '/forge',
  feature: 'forge',
  mechanic: 'crafting',
  icon: Anvil,
  key: 'f',
  load: () => import('./ForgePage'),
} satisfies Screen;
