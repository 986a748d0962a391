import type { Span } from '../availability/day-parts';
import { isFree } from '../availability/free-stays';
import { stayProblem } from '../stays/stay-problem';
import type { Day } from '../days/day';

interface Waiting {
  checkInDate?: Day | null;
  checkOutDate?: Day | null;
}

export type Dated<Contact> = Contact & { checkInDate: Day; checkOutDate: Day };

/** The waiting contacts whose dates are still ahead and now free, in the order given. */
export function whoseDatesFit<Contact extends Waiting>(
  contacts: readonly Contact[],
  taken: readonly Span[],
  today: Day,
): Dated<Contact>[] {
  return contacts.filter((contact): contact is Dated<Contact> => {
    const { checkInDate: checkIn, checkOutDate: checkOut } = contact;
    if (!checkIn || !checkOut || checkIn < today) return false;
    if (stayProblem({ checkIn, checkOut }, today)) return false;
    return isFree({ checkIn, checkOut }, taken);
  });
}
