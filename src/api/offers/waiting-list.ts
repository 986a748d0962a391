import { useQuery } from '@tanstack/react-query';
import type { Day } from '#domain/days/day';
import { whoseDatesFit, type Dated } from '#domain/offers/waiting-list';
import { fetchOccupiedPeriods } from '../availability/occupied-periods';
import { staff, type Row } from '../client';

export type WaitingContact = Dated<Row<'Contact'>>;

async function fetchWaiting(today: Day) {
  const listed = await staff.all((client, page) =>
    client.models.Contact.contactsByStatus({ status: 'WARTELISTE' }, page),
  );
  const contacts = listed.filter(({ deletingSince }) => !deletingSince);
  const hopeful = whoseDatesFit(contacts, [], today);
  const last = hopeful
    .map(({ checkOutDate }) => checkOutDate)
    .sort()
    .at(-1);
  return {
    fitting: last ? whoseDatesFit(hopeful, await fetchOccupiedPeriods(today, last), today) : [],
    missed: contacts.filter(({ checkInDate }) => checkInDate && checkInDate < today),
  };
}

/** The waiting contacts whose dates are free now, or have passed; the longest known first. */
export const useWaitingList = (today: Day) =>
  useQuery({
    queryKey: ['waiting-list', today],
    queryFn: () => fetchWaiting(today),
    refetchInterval: 60_000,
  });
