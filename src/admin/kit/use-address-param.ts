import { startTransition, useOptimistic } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';

/**
 * A choice that is kept in the address. The router draws a new address only when it finds time;
 * this shows the choice at once, so that a quick second tap builds on the first.
 */
export function useAddressParam(name: string): [string[], (values: string[]) => void] {
  const { pathname } = useLocation();
  const [params, setParams] = useSearchParams();
  const [values, show] = useOptimistic(params.getAll(name));

  function choose(chosen: string[]) {
    // The browser's address is ahead of the router's: it may hold another choice, or the next page.
    if (location.pathname !== pathname) return;
    const next = new URLSearchParams(location.search);
    next.delete(name);
    for (const value of chosen) next.append(name, value);
    startTransition(() => {
      show(chosen);
      setParams(next, { replace: true });
    });
  }

  return [values, choose];
}

/** One of some options. The first is the default, and is left out of the address. */
export function useAddressChoice<Value extends string>(
  name: string,
  options: readonly { value: Value }[],
): [Value, (value: Value) => void] {
  const [[asked], choose] = useAddressParam(name);
  const chosen = options.find(({ value }) => value === asked) ?? options[0];
  if (!chosen) throw new Error(`"${name}" has no options`);
  return [chosen.value, (value) => choose(value === options[0]?.value ? [] : [value])];
}
