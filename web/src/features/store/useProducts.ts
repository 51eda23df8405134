import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/api/client';

export const useProducts = () =>
  useQuery({ queryKey: ['products'], queryFn: () => unwrap(api.GET('/api/store/products')) });
