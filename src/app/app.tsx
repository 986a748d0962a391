import { lazy, Suspense, type ComponentType } from 'react';
import { Route, Routes } from 'react-router-dom';
import { QueryClientProvider, type QueryClient } from '@tanstack/react-query';
import { AlertContainer } from '#ui/alert-container';
import { SiteApp } from '../site/site-app';
import { CrashBoundary } from './crash-boundary';
import { OutdatedBrowser, runsBackOffice } from './outdated-browser';
import { ScrollBehaviour } from './scroll-behaviour';

/** An app beside the public site, loaded only for the addresses under its `base`. */
const appAt = (base: string, load: () => Promise<{ default: ComponentType }>) => ({
  base,
  load,
  Component: lazy(load) as ComponentType,
});

const APPS = [
  appAt('/admin', async () =>
    runsBackOffice() ? import('../admin/admin-app') : { default: OutdatedBrowser },
  ),
  appAt('/gast', () => import('../guest/guest-app')),
  appAt('/reinigung', () => import('../guest/cleaner/cleaner-app')),
];

/** React shows nothing that it had to wait for within 300 ms. A failure is left to the render. */
export async function preloadApp(pathname: string): Promise<void> {
  const app = APPS.find(({ base }) => `${pathname}/`.startsWith(`${base}/`));
  if (app) app.Component = (await app.load().catch(() => undefined))?.default ?? app.Component;
}

export function App({ queries }: { queries: QueryClient }) {
  return (
    <CrashBoundary>
      <QueryClientProvider client={queries}>
        <Suspense>
          <Routes>
            {APPS.map(({ base, Component }) => (
              <Route key={base} path={`${base}/*`} element={<Component />} />
            ))}
            <Route path="*" element={<SiteApp />} />
          </Routes>
          <ScrollBehaviour />
        </Suspense>
        <AlertContainer />
      </QueryClientProvider>
    </CrashBoundary>
  );
}
