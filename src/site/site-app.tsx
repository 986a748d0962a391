import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { CookieBanner } from './consent/cookie-banner';
import { usePageViews } from './consent/page-views';
import { SiteFooter } from './layout/site-footer';
import { SiteHeader } from './layout/site-header';
import { PageHead } from './metadata/page-head';
import { pageAt } from './pages';
import styles from './site-app.module.css';

export function SiteApp() {
  const { pathname } = useLocation();
  const Page = pageAt(pathname);
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  usePageViews(pathname);

  // Without a page load, a screen reader would stay on the link that was followed.
  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <div className={styles.site}>
      <PageHead pathname={pathname} />
      <a className={styles.skip} href="#inhalt">
        Zum Inhalt springen
      </a>
      <SiteHeader />
      <main id="inhalt" ref={main} tabIndex={-1}>
        <Page />
      </main>
      <SiteFooter />
      <CookieBanner />
    </div>
  );
}
