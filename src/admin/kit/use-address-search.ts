import { useEffect, useEffectEvent, useState } from 'react';
import { useAddressParam } from './use-address-param';
import { useAfterPause } from './use-after-pause';

/** A list's search, kept in the address as `?q=`. Spread `box` onto its `SearchBox`. */
export function useAddressSearch() {
  const [[search = ''], choose] = useAddressParam('q');
  const [typed, setTyped] = useState(search);
  const settled = useAfterPause(typed.trim());

  const keep = useEffectEvent((text: string) => {
    if (text !== search) choose(text ? [text] : []);
  });
  useEffect(() => keep(settled), [settled]);

  // A link or Back has changed the address, while the box stayed on screen.
  const [seen, setSeen] = useState(search);
  if (seen !== search) {
    setSeen(search);
    if (search !== settled) setTyped(search);
  }

  return { search, box: { value: typed, onChange: setTyped } };
}
