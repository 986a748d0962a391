import { lazy, type ComponentType } from 'react';
import { Route, Routes } from 'react-router-dom';
// The kit's theme must come before every style that builds on it.
import { ConfirmProvider, LeaveGuard, onDemand } from '#kit';
import { RouteGuard } from './auth/route-guard';
import { DashboardPage } from './pages/dashboard/dashboard-page';
import { AdminShell } from './shell/admin-shell';
import { NotFoundPage } from './shell/not-found-page';

function page<Name extends string>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
) {
  return lazy<ComponentType>(async () => ({ default: (await load())[name] }));
}

const SignInPage = onDemand(async () => (await import('./auth/sign-in-page')).SignInPage);

const PAGES = {
  // Most visits begin here, so it comes with the app itself.
  '': DashboardPage,
  contacts: page('ContactsPage', () => import('./pages/contacts/contacts-page')),
  'contacts/:id': page('ContactPage', () => import('./pages/contacts/contact-page')),
  bookings: page('BookingsPage', () => import('./pages/bookings/bookings-page')),
  'bookings/:id': page('BookingPage', () => import('./pages/booking/booking-page')),
  search: page('SearchPage', () => import('./pages/search/search-page')),
  kitchen: page('KitchenPage', () => import('./kitchen/kitchen-page')),
  gallery: page('GalleryPage', () => import('./gallery/gallery-page')),
  activities: page('ActivitiesPage', () => import('./activities/activities-page')),
  'activities/:sectionId/items': page(
    'ActivityItemsPage',
    () => import('./activities/activity-items-page'),
  ),
  texts: page('TextsPage', () => import('./texts/texts-page')),
  reviews: page('ReviewsPage', () => import('./pages/reviews/reviews-page')),
  payments: page('PaymentsPage', () => import('./pages/payments/payments-page')),
  reports: page('ReportsPage', () => import('./reports/reports-page')),
  settings: page('SettingsPage', () => import('./pages/settings/settings-page')),
  users: page('UsersPage', () => import('./users/users-page')),
  account: page('AccountPage', () => import('./account/account-page')),
  'handbuch/:name?': page('HandbookPage', () => import('./handbook/handbook-page')),
};

export default function AdminApp() {
  return (
    <ConfirmProvider>
      <LeaveGuard />
      <Routes>
        <Route path="login" element={<SignInPage />} />
        <Route
          element={
            <RouteGuard>
              <AdminShell />
            </RouteGuard>
          }
        >
          {Object.entries(PAGES).map(([path, Page]) => (
            <Route key={path} path={path} element={<Page />} />
          ))}
          <Route path="*" element={<NotFoundPage />} />
        </Route>
      </Routes>
    </ConfirmProvider>
  );
}
