import { useSearchParams } from 'react-router-dom';
import { STATUS_GROUPS, type ContactFilter } from '../../../domain/contacts/contact-filter';
import { keysOf } from '../../../domain/keys-of';

const PARAM = 'filter';

/** Kept in the address, so that it is still set on the way back from a contact. */
export function useContactFilter(): [ContactFilter, (filter: ContactFilter) => void] {
  const [params, setParams] = useSearchParams();
  const chosen = params.getAll(PARAM);

  function setFilter(filter: ContactFilter) {
    const next = new URLSearchParams(params);
    next.delete(PARAM);
    for (const value of [filter].flat()) next.append(PARAM, value);
    setParams(next, { replace: true });
  }

  const groups = keysOf(STATUS_GROUPS).filter((group) => chosen.includes(group));
  return [chosen.includes('all') ? 'all' : groups, setFilter];
}
