import { useQuery } from '@tanstack/react-query';
import { Ban } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import { useIntent, write } from '@/intent';
import { Button } from '@/ui';

async function isBlocked(id: string, cursor?: string): Promise<boolean> {
  const { playerIds, nextCursor } = await unwrap(
    api.GET('/api/messages/blocks', { params: { query: { cursor, limit: 100 } } }),
  );
  return playerIds.includes(id) || (nextCursor ? isBlocked(id, nextCursor) : false);
}

export function BlockButton({ id }: { id: string }) {
  const { t } = useTranslation('inbox');
  const blocked = useQuery({ queryKey: ['blocked', id], queryFn: () => isBlocked(id) }).data;
  const params = { path: { id } };
  const toggle = useIntent((wanted: boolean) =>
    wanted
      ? write.PUT('/api/messages/blocks/{id}', { params })
      : write.DELETE('/api/messages/blocks/{id}', { params }),
  );
  return (
    <Button
      size="small"
      icon={Ban}
      busy={toggle.isPending}
      disabled={blocked === undefined}
      onClick={() => toggle.start(!blocked)}
    >
      {t(blocked ? 'unblock' : 'block')}
    </Button>
  );
}
