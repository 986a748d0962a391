import { useState } from 'react';
import { useLocation } from 'react-router-dom';

const remembered = new Map<string, number>();

/** How many rows a list shows at this address. It outlasts the page, so that Back finds its place. */
export function useRowLimit(list: string, first: number): [limit: number, showMore: () => void] {
  const { pathname, search } = useLocation();
  const key = `${list} ${pathname}${search}`;
  const [limits, setLimits] = useState(() => new Map(remembered));
  const limit = limits.get(key) ?? first;
  return [limit, () => setLimits(new Map(remembered.set(key, limit * 2)))];
}
