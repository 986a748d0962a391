import { useEffect, useLayoutEffect, useRef } from 'react';
import { useLocation, useNavigationType } from 'react-router-dom';

function scrollToHash(hash: string): boolean {
  const target = document.getElementById(hash.slice(1));
  const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  target?.scrollIntoView({ behavior: calm ? 'auto' : 'smooth' });
  return target !== null;
}

/** A list that must be loaded again is too short at first. The user's own move ends the wait. */
function returnTo(position: number): () => void {
  const scroll = () => {
    scrollTo(0, position);
    if (scrollY >= position - 1) stop();
  };
  const growth = new ResizeObserver(scroll);
  const moves = new AbortController();
  function stop() {
    growth.disconnect();
    moves.abort();
  }
  for (const move of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(move, stop, { signal: moves.signal, passive: true });
  growth.observe(document.body);
  scroll();
  return stop;
}

/** After a navigation: to the hash target, back to where the visitor was, or else to the top. */
export function ScrollBehaviour() {
  const location = useLocation();
  const type = useNavigationType();
  const positions = useRef(new Map<string, number>());
  const previous = useRef(location);

  // Within the app the browser would restore too early; after a reload it knows best.
  useEffect(() => {
    const takeOver = () => (history.scrollRestoration = 'manual');
    const handBack = () => (history.scrollRestoration = 'auto');
    takeOver();
    addEventListener('pageshow', takeOver);
    addEventListener('pagehide', handBack);
    return () => {
      removeEventListener('pageshow', takeOver);
      removeEventListener('pagehide', handBack);
    };
  }, []);

  useLayoutEffect(() => {
    const { key, hash, pathname, search } = location;
    const from = previous.current;
    previous.current = location;

    // A changed query alone is a filter, a tab or a picked date.
    const onlyQueryChanged = from.pathname === pathname && from.search !== search && !hash;
    const saved = type === 'POP' ? positions.current.get(key + hash) : undefined;
    const stopReturning = saved === undefined ? undefined : returnTo(saved);
    if (saved === undefined) {
      if (from === location) {
        if (scrollY === 0) scrollToHash(hash);
      } else if (!onlyQueryChanged && !scrollToHash(hash)) scrollTo(0, 0);
    }

    const remember = () => positions.current.set(key + hash, scrollY);
    remember();
    addEventListener('scroll', remember, { passive: true });
    return () => {
      stopReturning?.();
      removeEventListener('scroll', remember);
    };
  }, [location, type]);

  return null;
}
