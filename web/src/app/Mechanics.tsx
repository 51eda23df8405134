import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { useAreMechanicsKnown, useUses, type Mechanic } from '@/api/mechanics';
import { statusQuery } from '@/api/queries';
import { Async } from '@/ui';
import { NotFound } from './Fallbacks';
import { SCREENS } from './routes';

const AwaitStatus = () => <Async query={useQuery(statusQuery)}>{() => null}</Async>;

/** A screen that only a game with the mechanic has. */
export function Needs({ mechanic, children }: { mechanic?: Mechanic; children: ReactNode }) {
  const isKnown = useAreMechanicsKnown();
  if (useUses()(mechanic)) return children;
  return isKnown ? <NotFound /> : <AwaitStatus />;
}

export function Home() {
  const isKnown = useAreMechanicsKnown();
  const uses = useUses();
  const home = SCREENS.find(({ mechanic }) => uses(mechanic));
  return isKnown && home ? <Navigate to={home.path} replace /> : <AwaitStatus />;
}
