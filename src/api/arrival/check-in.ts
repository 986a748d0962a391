import { useQuery } from '@tanstack/react-query';
import type { CheckIn } from '#domain/arrival/check-in';
import type { RegistrationForm } from '#domain/arrival/registration';
import { staff, type InputOf } from '../client';
import { useWrite } from '../use-write';

export interface BookingCheckIn extends CheckIn {
  id: string;
  /** Only for admins. */
  forms?: RegistrationForm[] | null;
}

export const fetchCheckIn = (id: string): Promise<BookingCheckIn> =>
  staff.call((client) => client.queries.getBookingCheckIn({ id }));

export const useCheckIn = (id: string) =>
  useQuery({ queryKey: ['check-in', id], queryFn: () => fetchCheckIn(id) });

export const useSaveCheckIn = () =>
  useWrite((input: InputOf<'saveBookingCheckIn'>) =>
    staff.call((client) => client.mutations.saveBookingCheckIn({ input })),
  );

export const useNotePaperStep = () =>
  useWrite((input: InputOf<'notePaperStep'>) =>
    staff.call((client) => client.mutations.notePaperStep({ input })),
  );
