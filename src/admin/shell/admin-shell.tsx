import {
  CalendarDays,
  ChartColumn,
  Compass,
  Ellipsis,
  FileText,
  Images,
  LayoutDashboard,
  LogOut,
  Settings,
  Star,
  UserCog,
  UserRound,
  Users,
} from 'lucide-react';
import { Suspense, useEffect, useRef, useState } from 'react';
import { Link, NavLink, Outlet, useLocation } from 'react-router-dom';
import { endSession } from '#api/auth/session';
import { alerts } from '#ui/alerts';
import { Dialog, Loading, useLeave, useSession } from '#kit';
import { MESSAGES } from '../auth/sign-in-messages';
import { UnlessRestoring } from '../upkeep/unless-restoring';
import styles from './admin-shell.module.css';

const DAILY = [
  { to: '/admin', label: 'Dashboard', icon: LayoutDashboard },
  { to: '/admin/contacts', label: 'Kontakte', icon: Users },
  { to: '/admin/bookings', label: 'Buchungen', icon: CalendarDays },
];
const OCCASIONAL = [
  { to: '/admin/gallery', label: 'Gallery', icon: Images },
  { to: '/admin/activities', label: 'Aktivitäten', icon: Compass },
  { to: '/admin/texts', label: 'Texte', icon: FileText },
  { to: '/admin/reviews', label: 'Bewertungen', icon: Star },
  { to: '/admin/reports', label: 'Auswertung', icon: ChartColumn },
  { to: '/admin/settings', label: 'Einstellungen', icon: Settings },
  { to: '/admin/users', label: 'Benutzer', icon: UserCog, adminOnly: true },
  { to: '/admin/account', label: 'Konto', icon: UserRound },
];

/** Pages that a restore does not concern. */
const WITHOUT_DATA = ['/admin/users', '/admin/account'];

function Links({ items, onClick }: { items: typeof DAILY; onClick?: () => void }) {
  return items.map(({ to, label, icon: Icon }) => (
    <NavLink key={to} to={to} end={to === '/admin'} className={styles.item} onClick={onClick}>
      <Icon size={20} aria-hidden />
      {label}
    </NavLink>
  ));
}

function logOut() {
  // Loading the page anew leaves no guest's data in memory.
  endSession().then(
    () => location.assign('/admin/login'),
    () => alerts.error(MESSAGES.signOutFailed),
  );
}

function OccasionalLinks({ onClick }: { onClick?: () => void }) {
  const { isAdmin } = useSession();
  const leave = useLeave();
  return (
    <>
      <Links items={OCCASIONAL.filter((item) => isAdmin || !item.adminOnly)} onClick={onClick} />
      <button type="button" className={styles.item} onClick={() => leave(logOut)}>
        <LogOut size={20} aria-hidden />
        Logout
      </button>
    </>
  );
}

/** The navigation is a header on a desk and a bar under the thumb on a phone. */
export function AdminShell() {
  const [menuOpen, setMenuOpen] = useState(false);
  const closeMenu = () => setMenuOpen(false);
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);

  // The keyboard starts on the new page, not in the navigation.
  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <div className={styles.shell}>
      <header className={styles.header}>
        <a href="#inhalt" className={styles.skip}>
          Zum Inhalt
        </a>
        <Link to="/" className={styles.brand}>
          Lüttje Koje
        </Link>
        <nav aria-label="Verwaltung" className={styles.nav}>
          <Links items={DAILY} />
          <div className={styles.occasional}>
            <OccasionalLinks />
          </div>
          <button
            type="button"
            className={`${styles.item} ${styles.more}`}
            aria-haspopup="dialog"
            onClick={() => setMenuOpen(true)}
          >
            <Ellipsis size={20} aria-hidden />
            Mehr
          </button>
        </nav>
      </header>
      <main id="inhalt" ref={main} tabIndex={-1} className={styles.main}>
        <Suspense fallback={<Loading />}>
          {WITHOUT_DATA.includes(pathname) ? (
            <Outlet />
          ) : (
            <UnlessRestoring>
              <Outlet />
            </UnlessRestoring>
          )}
        </Suspense>
      </main>
      <footer className={styles.footer}>
        Admin Dashboard · <Link to="/datenschutz">Datenschutz</Link>
      </footer>
      {menuOpen && (
        <Dialog title="Mehr" size="small" onClose={closeMenu}>
          <div className={styles.menu}>
            <OccasionalLinks onClick={closeMenu} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
