import { useQuery } from '@tanstack/react-query';
import type { Day } from '#domain/days/day';
import { whoseDatesFit, type Dated } from '#domain/offers/waiting-list';
import { fetchOccupiedPeriods } from '../availability/occupied-periods';
import { staff, type Row } from '../client';

export type WaitingContact = Dated<Row<'Contact'>>;

async function fetchFitting(today: Day): Promise<WaitingContact[]> {
  const contacts = await staff.all((client, page) =>
    client.models.Contact.contactsByStatus({ status: 'WARTELISTE' }, page),
  );
  const hopeful = whoseDatesFit(contacts, [], today).filter(({ deletingSince }) => !deletingSince);
  const last = hopeful
    .map(({ checkOutDate }) => checkOutDate)
    .sort()
    .at(-1);
  return last ? whoseDatesFit(hopeful, await fetchOccupiedPeriods(today, last), today) : [];
}

/** The waiting contacts whose dates are free now, the longest known first. */
export const useFittingWaitingList = (today: Day) =>
  useQuery({
    queryKey: ['fitting-waiting-list', today],
    queryFn: () => fetchFitting(today),
    refetchInterval: 60_000,
  });
