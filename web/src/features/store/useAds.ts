import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/api/client';

export const useAds = () =>
  useQuery({ queryKey: ['ads'], queryFn: () => unwrap(api.GET('/api/ads')) });
