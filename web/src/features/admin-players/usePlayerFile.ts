import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/api/client';
import type { Schemas } from '@/api/types';
import { number } from '@/i18n/format';

export const usePlayerFile = (id: string) =>
  useQuery({
    queryKey: ['admin', 'player', id],
    queryFn: () => unwrap(api.GET('/api/admin/players/{id}', { params: { path: { id } } })),
  });

export const deliveryName = (mail: Schemas['Mail']) =>
  'quantity' in mail ? `${number(mail.quantity)} × ${mail.name}` : mail.name;
