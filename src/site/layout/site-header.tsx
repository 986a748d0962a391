import { Menu, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { NavLink } from 'react-router-dom';
import { Brand } from '#ui/brand';
import { useHydrated } from '#ui/use-hydrated';
import { MAIN_NAVIGATION } from './navigation';
import styles from './site-header.module.css';

export function SiteHeader() {
  const [open, setOpen] = useState(false);
  const isReady = useHydrated();
  const nav = useRef<HTMLElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!open) return undefined;
    const listening = new AbortController();
    const closeFromOutside = ({ target }: Event) => {
      if (target instanceof Node && !nav.current?.contains(target)) setOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent) => {
      if (key !== 'Escape') return;
      setOpen(false);
      toggle.current?.focus();
    };
    const options = { signal: listening.signal };
    addEventListener('pointerdown', closeFromOutside, options);
    addEventListener('focusin', closeFromOutside, options);
    addEventListener('keydown', closeOnEscape, options);
    return () => listening.abort();
  }, [open]);

  return (
    <header className={styles.header}>
      <Brand />
      <nav ref={nav} aria-label="Hauptnavigation">
        <button
          ref={toggle}
          type="button"
          className={styles.toggle}
          disabled={!isReady}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          Menü {open ? <X /> : <Menu />}
        </button>
        <ul className={styles.links}>
          {MAIN_NAVIGATION.map(([path, name]) => (
            <li key={path}>
              <NavLink to={path} onClick={() => setOpen(false)}>
                {name}
              </NavLink>
            </li>
          ))}
        </ul>
      </nav>
    </header>
  );
}
