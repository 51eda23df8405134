import { Sparkles } from 'lucide-react';
import type { Screen } from '@/app/routes';

export default {
  order: 60,
  path: '/slot',
  feature: 'slot',
  mechanic: 'slot',
  icon: Sparkles,
  key: 'p',
  access: 'public',
  load: () => import('./SlotPage'),
} satisfies Screen;
