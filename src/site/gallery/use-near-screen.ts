import { useCallback, useState } from 'react';

/**
 * Turns true once the element comes near the screen. `loading="lazy"` alone looks thousands of
 * pixels ahead, which in a dense grid on a phone is dozens of photos.
 */
export function useNearScreen() {
  const [isNear, setNear] = useState(false);
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return undefined;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      { rootMargin: '500px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, isNear] as const;
}
