import { useQuery } from '@tanstack/react-query';
import { staff, type InputOf, type Row } from '../client';
import { useWrite } from '../use-write';

export type Invoice = Row<'Invoice'>;

/** By key rather than by index, so that a document just issued is never missing. */
async function fetchInvoices(ids: readonly string[]): Promise<Invoice[]> {
  return Promise.all(ids.map((id) => staff.call((client) => client.models.Invoice.get({ id }))));
}

/** Oldest first. */
export const useInvoices = (ids: readonly string[]) =>
  useQuery({ queryKey: ['invoices', ids], queryFn: () => fetchInvoices(ids) });

/** A contact's bookings that have invoices, and those invoices. */
export function useInvoicedBookings(contactId: string) {
  async function fetchInvoiced() {
    const all = await staff.all((client, page) =>
      client.models.Booking.bookingsByContact({ contactId }, page),
    );
    const bookings: Row<'Booking'>[] = all.filter(({ invoiceIds }) => invoiceIds.length > 0);
    return {
      bookings,
      invoices: await fetchInvoices(bookings.flatMap(({ invoiceIds }) => invoiceIds)),
    };
  }
  return useQuery({ queryKey: ['invoiced-bookings', contactId], queryFn: fetchInvoiced });
}

const issueInvoice = (input: InputOf<'issueInvoice'>) =>
  staff.call((client) => client.mutations.issueInvoice({ input }));

export const useIssueInvoice = () => useWrite(issueInvoice);

export const fetchInvoicePreview = (input: InputOf<'issueInvoice'>) =>
  issueInvoice({ ...input, preview: true });

export const useSendInvoice = () =>
  useWrite((input: InputOf<'sendInvoice'>) =>
    staff.call((client) => client.mutations.sendInvoice({ input })),
  );

export const fetchInvoiceFile = (which: { id: string } | { year: number }) =>
  staff.call((client) => client.queries.getInvoiceFile(which));
