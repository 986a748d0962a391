import { useQuery } from '@tanstack/react-query';
import { staff, type InputOf, type Row } from '../client';
import { useWrite } from '../use-write';

export interface GuestRecords {
  offer: Row<'Offer'> | null;
  record: Row<'GuestRecord'> | null;
}

async function fetchGuestRecords(id: string): Promise<GuestRecords> {
  const [offer, record] = await Promise.all([
    staff.find((client) => client.models.Offer.get({ id })),
    staff.find((client) => client.models.GuestRecord.get({ id })),
  ]);
  return { offer, record };
}

/** A booking's offer, link and mails. For admins. */
export const useGuestRecords = (bookingId: string) =>
  useQuery({ queryKey: ['guest-records', bookingId], queryFn: () => fetchGuestRecords(bookingId) });

export const useSendOffer = () =>
  useWrite((input: InputOf<'sendOffer'>) =>
    staff.call((client) => client.mutations.sendOffer({ input })),
  );

export const useCloseOffer = () =>
  useWrite((input: InputOf<'closeOffer'>) =>
    staff.call((client) => client.mutations.closeOffer({ input })),
  );

export const useSaveGuestLink = () =>
  useWrite((input: InputOf<'saveGuestLink'>) =>
    staff.call((client) => client.mutations.saveGuestLink({ input })),
  );
