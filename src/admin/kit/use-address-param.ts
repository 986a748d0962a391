import { startTransition, useOptimistic } from 'react';
import { useSearchParams } from 'react-router-dom';

/**
 * A choice that is kept in the address. The router draws a new address only when it finds time;
 * this shows the choice at once, so that a quick second tap builds on the first.
 */
export function useAddressParam(name: string): [string[], (values: string[]) => void] {
  const [params, setParams] = useSearchParams();
  const [values, show] = useOptimistic(params.getAll(name));

  function choose(chosen: string[]) {
    const next = new URLSearchParams(params);
    next.delete(name);
    for (const value of chosen) next.append(name, value);
    startTransition(() => {
      show(chosen);
      setParams(next, { replace: true });
    });
  }

  return [values, choose];
}
