import { Navigate, Outlet, useLocation } from 'react-router';
import { useMe } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import { Async } from '@/ui';
import { NotFound } from './Fallbacks';
import type { Screen } from './routes';

/** Decides only what is shown. The server checks every request for itself. */
export function Guard({ access }: Required<Pick<Screen, 'access'>>) {
  const playerId = usePlayerId();
  const me = useMe();
  const location = useLocation();
  if (access === 'public') return <Outlet />;
  if (access === 'guest') {
    const from = (location.state as { from?: string } | null)?.from;
    return playerId ? <Navigate to={from ?? '/'} replace /> : <Outlet />;
  }
  if (!playerId)
    return <Navigate to="/login" state={{ from: location.pathname + location.search }} replace />;
  if (access === 'player') return <Outlet key={playerId} />;
  return <Async query={me}>{({ role }) => (role === 'player' ? <NotFound /> : <Outlet />)}</Async>;
}
