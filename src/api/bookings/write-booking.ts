import { useMutation, useQueryClient } from '@tanstack/react-query';
import { staff, type InputOf } from '../client';
import { useWrite } from '../use-write';

export const useCreateBooking = () =>
  useWrite((input: InputOf<'createBooking'>) =>
    staff.call((client) => client.mutations.createBooking({ input })),
  );

export const useUpdateBooking = () =>
  useWrite((input: InputOf<'updateBooking'>) =>
    staff.call((client) => client.mutations.updateBooking({ input })),
  );

export const useCancelBooking = () =>
  useWrite((input: InputOf<'cancelBooking'>) =>
    staff.call((client) => client.mutations.cancelBooking({ input })),
  );

/** Fetches nothing again: the booking's page would say "not found" before it is left. */
export function useDeleteBooking() {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (id: string) =>
      staff.call((client) => client.mutations.deleteBooking({ input: { id } })),
    onSuccess: () => queries.invalidateQueries({ refetchType: 'none' }),
  });
}
