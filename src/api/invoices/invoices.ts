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

export function useInvoicesOfContact(contactId: string) {
  async function fetchAll() {
    const bookings = await staff.all((client, page) =>
      client.models.Booking.bookingsByContact({ contactId }, page),
    );
    return fetchInvoices(bookings.flatMap(({ invoiceIds }) => invoiceIds));
  }
  return useQuery({ queryKey: ['invoices-of-contact', contactId], queryFn: fetchAll });
}

const MAIL_FIELDS = [
  'id',
  'emailTo',
  'sentAt',
  'createdAt',
  'deliveryState',
  'mailProblem',
] as const;

/** Null for a mail that the hosts have deleted. One that waits is watched until it has gone. */
export const useInvoiceMail = (id: string) =>
  useQuery({
    queryKey: ['invoice-mail', id],
    queryFn: () =>
      staff.find((client) =>
        client.models.ContactCommunication.get({ id }, { selectionSet: MAIL_FIELDS }),
      ),
    refetchInterval: ({ state }) => state.data?.deliveryState === 'WAITING' && 60_000,
  });

const issueInvoice = (input: InputOf<'issueInvoice'>) =>
  staff.call((client) => client.mutations.issueInvoice({ input }));

export const useIssueInvoice = () => useWrite(issueInvoice);

export const fetchInvoicePreview = (input: InputOf<'issueInvoice'>) =>
  issueInvoice({ ...input, preview: true });

export const useSendInvoice = () =>
  useWrite((input: InputOf<'sendInvoice'>) =>
    staff.call((client) => client.mutations.sendInvoice({ input })),
  );

export const fetchInvoiceFile = (which: { id: string } | { year: number; part: number }) =>
  staff.call((client) => client.queries.getInvoiceFile(which));
