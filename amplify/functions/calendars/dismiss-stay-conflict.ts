import { portalStateOf } from '#domain/calendars/stay-issues';
import { Refusal } from '#domain/refusal';
import { storeStay } from '../../shared/calendars/store-stay';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';

/** The hosts say that an overlap is the same guests or their own closure, or that their booking stands. */
export const dismissStayConflict: Operation<'dismissStayConflict'> = ({ input }) =>
  transact(async (tx) => {
    const stay = await tx.get('ImportedStay', input.id);
    if (!stay) {
      throw new Refusal('NOT_FOUND', 'Dieser Aufenthalt steht nicht mehr im Kalender des Portals.');
    }
    if (input.drift) return storeStay(tx, { ...stay, acceptedDrift: portalStateOf(stay) });
    const echoOf = [...new Set([...stay.echoOf, ...stay.conflictsWith])].sort();
    return storeStay(tx, { ...stay, echoOf, conflictsWith: [] });
  });
