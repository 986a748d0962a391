import type { ComponentType } from 'react';
import { Helmet } from 'react-helmet-async';
import { useParams } from 'react-router-dom';
import { Brand } from '#ui/brand';
import styles from './link-frame.module.css';

interface LinkFrameProps {
  title: string;
  content: ComponentType<{ token: string }>;
}

/** A page whose address is its key, so no other site or search engine may learn it. */
export function LinkFrame({ title, content: Content }: LinkFrameProps) {
  // Mail programs like to take the full stop after a link for a part of it.
  const token = /^[\w-]*/.exec(useParams()['*'] ?? '')?.[0] ?? '';
  return (
    <div className={styles.app}>
      <Helmet>
        <title>{`${title} | Lüttje Koje`}</title>
        <meta name="robots" content="noindex, nofollow" />
        <meta name="referrer" content="no-referrer" />
      </Helmet>
      <header className={styles.header}>
        <Brand reloadDocument />
      </header>
      <Content key={token} token={token} />
      <footer className={styles.footer}>
        <a href="/impressum">Impressum</a>
        <a href="/datenschutz">Datenschutz</a>
        <a href="/contact">Kontakt</a>
      </footer>
    </div>
  );
}
