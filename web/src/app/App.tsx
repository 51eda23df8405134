import { QueryClientProvider } from '@tanstack/react-query';
import { Fragment, useEffect, type ElementType } from 'react';
import { createBrowserRouter, createPath, RouterProvider, type RouteObject } from 'react-router';
import { Toaster } from 'sonner';
import { startPolling } from '@/api/polling';
import { queryClient } from '@/api/queries';
import { followOtherTabs } from '@/api/session';
import { IntentNotices } from '@/intent/IntentNotices';
import { Loading } from '@/ui';
import { Paints } from '@/ui/art/paints';
import { closeDialogsOnBack } from '@/ui/closeOnBack';
import { useReducedMotion } from '@/ui/preferences';
import { Crash, NotFound } from './Fallbacks';
import { Guard } from './Guard';
import { Home, Needs } from './Mechanics';
import { SCREENS, type Screen } from './routes';
import { Shell } from './Shell';

const routeOf = ({ path, access = 'player', mechanic, load }: Screen): RouteObject => ({
  element: (
    <Needs mechanic={mechanic}>
      <Guard access={access} />
    </Needs>
  ),
  errorElement: <Crash />,
  children: [{ path: `${path}/*`, lazy: async () => ({ Component: (await load()).default }) }],
});

// It has to listen before the router does.
closeDialogsOnBack(() => createPath(router.state.location));

export const router = createBrowserRouter([
  {
    errorElement: <Crash />,
    hydrateFallbackElement: <Loading />,
    children: [
      ...SCREENS.filter(({ bare }) => bare).map(routeOf),
      {
        element: <Shell />,
        children: [
          { index: true, element: <Home /> },
          ...SCREENS.filter(({ bare }) => !bare).map(routeOf),
          { path: '*', element: <NotFound /> },
        ],
      },
    ],
  },
]);

followOtherTabs();

/** The desktop app puts the screens in a `Frame` of its own. */
export function App({ Frame = Fragment }: { Frame?: ElementType }) {
  const reducedMotion = useReducedMotion();
  useEffect(() => {
    document.documentElement.dataset.reducedMotion = String(reducedMotion);
  }, [reducedMotion]);
  useEffect(() => startPolling(queryClient), []);
  return (
    <QueryClientProvider client={queryClient}>
      <Paints />
      <Frame>
        <RouterProvider router={router} />
      </Frame>
      <Toaster theme="dark" position="top-center" richColors expand />
      <IntentNotices />
    </QueryClientProvider>
  );
}
