import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { staff, type InputOf, type Row } from '../client';
import { useWrite } from '../use-write';
import type { Booking } from './bookings';

export type Payment = Row<'Payment'>;

/** By key, since an index could still show a payment as valid just after it was voided. */
async function fetchPayments(ids: readonly string[]): Promise<Payment[]> {
  const payments = await Promise.all(
    ids.map((id) => staff.call((client) => client.models.Payment.get({ id }))),
  );
  return payments.sort((a, b) => a.paidOn.localeCompare(b.paidOn));
}

export const usePayments = ({ id, version, paymentIds }: Booking) =>
  useQuery({
    queryKey: ['payments', id, version, paymentIds],
    queryFn: () => fetchPayments(paymentIds),
    placeholderData: keepPreviousData,
  });

export const useRecordPayment = () =>
  useWrite((input: InputOf<'recordPayment'>) =>
    staff.call((client) => client.mutations.recordPayment({ input })),
  );

export const useVoidPayment = () =>
  useWrite((input: InputOf<'voidPayment'>) =>
    staff.call((client) => client.mutations.voidPayment({ input })),
  );

export const useDismissLooseEnd = () =>
  useWrite((input: InputOf<'dismissLooseEnd'>) =>
    staff.call((client) => client.mutations.dismissLooseEnd({ input })),
  );
