import { useQuery } from '@tanstack/react-query';
import { staff } from '../client';
import { useWrite } from '../use-write';

async function isUnseen(id: string): Promise<boolean> {
  const request = await staff.find(({ models }) =>
    models.BookingRequest.get({ id }, { selectionSet: ['id', 'unseenSince'] }),
  );
  return Boolean(request?.unseenSince);
}

/** Whether a guest made this booking at once, and no host has looked at it. */
export const useIsUnseen = (bookingId: string) =>
  useQuery({ queryKey: ['unseen', bookingId], queryFn: () => isUnseen(bookingId) });

export const useMarkBookingSeen = () =>
  useWrite((id: string) => staff.call((client) => client.mutations.markBookingSeen({ id })));
