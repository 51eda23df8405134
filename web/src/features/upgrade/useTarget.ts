import { useQuery } from '@tanstack/react-query';
import { queryClient } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { catalogItemQuery } from '@/features/items/queries';
import { useAddressValue } from '@/ui/useAddressValue';

/** The chosen target, whose id is kept in the address. */
export function useTarget() {
  const [id, setId] = useAddressValue('target');
  const target = useQuery({ ...catalogItemQuery(id), enabled: id !== '' }).data;
  const choose = (item: Schemas['CatalogItem']) => {
    queryClient.setQueryData(catalogItemQuery(item.id).queryKey, item);
    setId(item.id);
  };
  return [target, choose] as const;
}
