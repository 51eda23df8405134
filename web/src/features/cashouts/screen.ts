import { Banknote } from 'lucide-react';
import type { Screen } from '@/app/routes';

export default {
  order: 120,
  path: '/cash-outs',
  feature: 'cashouts',
  mechanic: 'cashOut',
  icon: Banknote,
  key: 'w',
  load: () => import('./CashOutsPage'),
} satisfies Screen;
