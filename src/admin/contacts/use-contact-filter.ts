import { STATUS_GROUPS, type ContactFilter } from '../../../domain/contacts/contact-filter';
import { keysOf } from '../../../domain/keys-of';
import { useAddressParam } from '../kit';

/** Kept in the address, so that it is still set on the way back from a contact. */
export function useContactFilter(): [ContactFilter, (filter: ContactFilter) => void] {
  const [chosen, choose] = useAddressParam('filter');
  const groups = keysOf(STATUS_GROUPS).filter((group) => chosen.includes(group));
  return [chosen.includes('all') ? 'all' : groups, (filter) => choose([filter].flat())];
}
