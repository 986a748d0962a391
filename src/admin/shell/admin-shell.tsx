import { Suspense, useEffect, useRef } from 'react';
import { Link, Outlet, useLocation } from 'react-router-dom';
import { Loading } from '#kit';
import { UnlessRestoring } from '../upkeep/unless-restoring';
import styles from './admin-shell.module.css';
import { Navigation } from './navigation';

/** Pages that a restore does not concern. */
const WITHOUT_DATA = ['/admin/users', '/admin/account', '/admin/handbuch'];

export function AdminShell() {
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
        <Navigation />
      </header>
      <main id="inhalt" ref={main} tabIndex={-1} className={styles.main}>
        <Suspense fallback={<Loading />}>
          {WITHOUT_DATA.some((path) => pathname.startsWith(path)) ? (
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
    </div>
  );
}
