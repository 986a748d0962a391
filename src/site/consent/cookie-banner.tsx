import { useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { Button } from '#ui/button';
import { useHydrated } from '#ui/use-hydrated';
import { saveConsent, useConsent } from './consent';
import styles from './cookie-banner.module.css';

const DELAY_MS = 1000;

/** Tells the page how much of the screen's foot the banner takes, so that others keep clear of it. */
function announceHeight(banner: HTMLElement) {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() =>
    style.setProperty('--banner-height', `${banner.offsetHeight}px`),
  );
  observer.observe(banner);
  return () => {
    observer.disconnect();
    style.removeProperty('--banner-height');
  };
}

export function CookieBanner() {
  const consent = useConsent();
  const isHydrated = useHydrated();
  const [due, setDue] = useState(false);
  const [expanded, setExpanded] = useState(false);
  const [analytics, setAnalytics] = useState(false);

  useEffect(() => {
    const timer = setTimeout(() => setDue(true), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);

  if (consent || !isHydrated) return null;
  // It has its place before it is due, so that the price bar does not jump when it shows.
  return (
    <section
      ref={announceHeight}
      className={styles.banner}
      style={{ visibility: due ? undefined : 'hidden' }}
      aria-label="Cookie-Hinweis"
    >
      <p>Dürfen wir zählen, welche Seiten Sie besuchen?</p>
      <div className={styles.choices}>
        <Button variant="secondary" onClick={() => saveConsent(true)}>
          Alle akzeptieren
        </Button>
        <Button variant="secondary" onClick={() => saveConsent(false)}>
          Nur notwendige
        </Button>
      </div>
      <div className={styles.more}>
        <button type="button" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          Einstellungen
        </button>
        <Link to="/datenschutz">Mehr zum Datenschutz</Link>
      </div>
      {expanded && (
        <div className={styles.settings}>
          <label>
            <input type="checkbox" name="essential" checked disabled />
            Notwendig: merkt sich diese Auswahl
          </label>
          <label>
            <input
              type="checkbox"
              name="analytics"
              checked={analytics}
              onChange={(event) => setAnalytics(event.target.checked)}
            />
            Statistik: zählt Seitenaufrufe
          </label>
          <Button variant="secondary" onClick={() => saveConsent(analytics)}>
            Auswahl speichern
          </Button>
        </div>
      )}
    </section>
  );
}
