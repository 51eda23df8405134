import { ReceiptText } from 'lucide-react';
import type { Screen } from '@/app/routes';

export default {
  order: 110,
  path: '/orders',
  feature: 'orders',
  mechanic: 'market',
  icon: ReceiptText,
  key: 'o',
  load: () => import('./OrdersPage'),
} satisfies Screen;
