import { lazy, Suspense, type ComponentType } from 'react';
import { Route, Routes } from 'react-router-dom';
import { QueryClientProvider, type QueryClient } from '@tanstack/react-query';
import { AlertContainer } from '#ui/alert-container';
import { SiteApp } from '../site/site-app';
import { CrashBoundary } from './crash-boundary';
import { OutdatedBrowser, runsBackOffice } from './outdated-browser';
import { ScrollBehaviour } from './scroll-behaviour';

const loadAdminApp = async (): Promise<{ default: ComponentType }> =>
  runsBackOffice() ? import('../admin/admin-app') : { default: OutdatedBrowser };
let AdminApp: ComponentType = lazy(loadAdminApp);
const CleanerApp = lazy(() => import('../guest/cleaner/cleaner-app'));
const GuestApp = lazy(() => import('../guest/guest-app'));

/** React shows nothing that it had to wait for within 300 ms. A failure is left to the render. */
export async function preloadAdminApp(): Promise<void> {
  AdminApp = (await loadAdminApp().catch(() => undefined))?.default ?? AdminApp;
}

export function App({ queries }: { queries: QueryClient }) {
  return (
    <CrashBoundary>
      <QueryClientProvider client={queries}>
        <Suspense>
          <Routes>
            <Route path="/admin/*" element={<AdminApp />} />
            <Route path="/gast/*" element={<GuestApp />} />
            <Route path="/reinigung/*" element={<CleanerApp />} />
            <Route path="*" element={<SiteApp />} />
          </Routes>
          <ScrollBehaviour />
        </Suspense>
        <AlertContainer />
      </QueryClientProvider>
    </CrashBoundary>
  );
}
