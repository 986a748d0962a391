import { lazy, Suspense } from 'react';
import { Route, Routes } from 'react-router-dom';
import { SiteApp } from '../site/site-app';
import { CrashBoundary } from './crash-boundary';
import { Providers } from './providers';
import { ScrollBehaviour } from './scroll-behaviour';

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
