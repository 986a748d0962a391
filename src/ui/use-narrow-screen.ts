import { useSyncExternalStore } from 'react';

const narrow = () => matchMedia('(width < 48rem)');

function onResize(notify: () => void): () => void {
  const query = narrow();
  query.addEventListener('change', notify);
  return () => query.removeEventListener('change', notify);
}

export const useNarrowScreen = (): boolean =>
  useSyncExternalStore(onResize, () => narrow().matches);
