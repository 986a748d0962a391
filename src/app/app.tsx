import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { AlertContainer } from '#ui/alert-container';
import { SiteApp } from '../site/site-app';
import { CrashBoundary } from './crash-boundary';
import { ScrollBehaviour } from './scroll-behaviour';

// Offline, a request must fail and say so. By default it would wait silently for the network.
const defaultOptions = {
  queries: { retry: 1, networkMode: 'always', refetchOnReconnect: true },
  mutations: { networkMode: 'always' },
} as const;

function Providers({ children }: { children: ReactNode }) {
  const [client] = useState(() => new QueryClient({ defaultOptions }));
  return (
    <QueryClientProvider client={client}>
      {children}
      <AlertContainer />
    </QueryClientProvider>
  );
}

const AdminApp = lazy(() => import('../admin/admin-app'));
const GuestApp = lazy(() => import('../guest/guest-app'));

export function App() {
  return (
    <CrashBoundary>
      <Providers>
        <Suspense>
          <Routes>
            <Route path="/admin/*" element={<AdminApp />} />
            <Route path="/gast/*" element={<GuestApp />} />
            <Route path="*" element={<SiteApp />} />
          </Routes>
          <ScrollBehaviour />
        </Suspense>
      </Providers>
    </CrashBoundary>
  );
}
