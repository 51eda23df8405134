import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { api, unwrap } from '@/api/client';
import { useCan } from './access';

const SHOWN_CHARS = 8;

/** An account's name, or the end of its id for staff who may not look it up. */
export function PlayerLink({ id, name: known }: { id: string; name?: string | null }) {
  const allowed = useCan()('readPlayers');
  const { data } = useQuery({
    queryKey: ['admin', 'name', id],
    queryFn: () => unwrap(api.GET('/api/admin/players', { params: { query: { q: id } } })),
    staleTime: 'static',
    enabled: allowed && !known,
  });
  const name = known ?? data?.players.find(({ playerId }) => playerId === id)?.displayName;
  const shown = name ?? <code title={id}>…{id.slice(-SHOWN_CHARS)}</code>;
  return allowed ? <Link to={`/admin/players/${id}`}>{shown}</Link> : shown;
}
