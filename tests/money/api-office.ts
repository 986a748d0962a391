import { strFromU8, unzipSync } from 'fflate';
import { ADDRESS } from '../support/invoices';
import { offerDesk } from '../support/offers';
import { todayOf } from '../support/today';
import { derived } from './domain-office';

/** The same office, on the real backend. It expects no other booking there. */
export function apiOffice(backend) {
  const { admin } = backend;
  const desk = offerDesk(backend);
  let [today, booking, link, standing] = [];
  const write = (operation, input) => admin.call(operation, { input });
  const rowsOf = (model, ids) => Promise.all(ids.map((id) => admin.call(`get${model}`, { id })));

  const tasks = async () => (await todayOf(admin)).money.map(({ task }) => task);

  async function exportedPayments() {
    const { url } = await admin.call('getInvoiceFile', { year: 2031 });
    const files = unzipSync(new Uint8Array(await (await fetch(url)).arrayBuffer()));
    return strFromU8(files['Zahlungen_2031.csv']);
  }

  return {
    booking: () => desk.reload(booking),
    goTo: (day) => backend.setClock(`${(today = day)}T09:00:00Z`),
    async book(from, to, agreedPrice, source) {
      const { id: contactId } = await desk.addContact(ADDRESS);
      booking = await desk.book(from, to, { contactId, agreedPrice, source });
      link = await desk.link(booking);
    },
    move: (checkInDate, checkOutDate, agreedPrice) =>
      desk.update(booking, { checkInDate, checkOutDate, agreedPrice }),
    cancel: (fee) => write('cancelBooking', { id: booking.id, fee }),
    stayAway: () => desk.update(booking, { status: 'NO_SHOW' }),
    pay: async ([{ kind, amount }, ...furtherParts]) =>
      (await desk.pay(booking, kind, amount, { furtherParts, paidOn: today })).id,
    void: (id) => write('voidPayment', { id, wholeTransfer: true }),
    async order(unitPrice) {
      const [{ id: serviceItemId }] = await admin.list('listServiceItems');
      return (
        await write('createBookingService', { bookingId: booking.id, serviceItemId, unitPrice })
      ).id;
    },
    unorder: (id) => write('deleteBookingService', { id }),
    /** A second one corrects the first. */
    async invoice() {
      if (standing) await write('issueInvoice', { bookingId: booking.id, reversesId: standing });
      standing = (await write('issueInvoice', { bookingId: booking.id })).invoiceId;
      return JSON.parse((await admin.call('getInvoice', { id: standing })).content);
    },
    async shown() {
      const stored = await desk.reload(booking);
      const [payments, services, { account }, shownToday, paymentsCsv] = await Promise.all([
        rowsOf('Payment', stored.paymentIds),
        rowsOf('BookingService', stored.serviceIds),
        desk.view(link),
        tasks(),
        exportedPayments(),
      ]);
      return {
        ...derived({ booking: stored, payments, services }, today),
        account,
        tasks: shownToday,
        paymentsCsv,
      };
    },
  };
}
