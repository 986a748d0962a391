import { Link } from 'react-router-dom';
import { SHARED } from '#domain/blocks/pages/shared';
import { BlockText } from '../blocks/block-text';
import { useSettings } from '../live/use-facts';
import { SITE_NAME } from '../metadata/page-metadata';
import { SocialLink } from '../parts/social-link';
import { LEGAL_NAVIGATION, MAIN_NAVIGATION } from './navigation';
import styles from './site-footer.module.css';

const ALL_PAGES = [...MAIN_NAVIGATION, ['/lage', 'Lage'], ['/links', 'Links & Services']] as const;

export function SiteFooter() {
  const hosts = useSettings()?.hosts;
  return (
    <footer className={styles.footer}>
      <div className={styles.about}>
        <div className={styles.name}>{SITE_NAME}</div>
        <BlockText block={SHARED.footer} />
        <SocialLink address={hosts?.socialUrl} />
      </div>
      <nav className={styles.pages} aria-label="Alle Seiten">
        {ALL_PAGES.map(([path, name]) => (
          <Link key={path} to={path}>
            {name}
          </Link>
        ))}
      </nav>
      <nav className={styles.legal} aria-label="Rechtliches">
        {LEGAL_NAVIGATION.map(([path, name]) => (
          <Link key={path} to={path}>
            {name}
          </Link>
        ))}
      </nav>
    </footer>
  );
}
