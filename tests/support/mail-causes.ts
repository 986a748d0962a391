import { randomUUID } from 'node:crypto';
import { addDays } from '#domain/days/day';
import { GUEST_MAILS_SETTING } from '#domain/timed-mails/guest-mails-setting';
import { ADDRESS as POSTAL, setUpInvoicing } from './invoices';
import { composeMail } from './mime';
import { ADDRESS, offerDesk } from './offers';

export const NOW = '2031-03-03T07:30:00Z';

/**
 * Everything that sends. A cause's `prepare` gives its request, which can be made again as a
 * browser or SES would. The causes of one wave run in different functions.
 */
export async function mailCauses(backend) {
  const { admin, visitor } = backend;
  const desk = offerDesk(backend);
  await setUpInvoicing(backend, 'SMALL_BUSINESS');
  const arrival = { ...GUEST_MAILS_SETTING.defaults.arrival, enabled: true, days: 30 };
  await desk.saveSetting('guestMails', { arrival });
  const bookFor = async (from, to) =>
    desk.book(from, to, { contactId: (await desk.addContact(POSTAL)).id });
  const booked = await bookFor('2031-06-01', '2031-06-08');
  const arriving = await bookFor('2031-03-05', '2031-04-05');
  const changing = await bookFor('2031-08-01', '2031-08-04');
  const offered = await desk.offer('2031-07-01', '2031-07-08');
  const invoice = await admin.call('issueInvoice', {
    input: { bookingId: booked.id, requestId: randomUUID() },
  });
  const call = (name, input) => {
    const request = { input: { ...input, requestId: randomUUID() } };
    return () => admin.call(name, request);
  };

  const enquiry = {
    caller: 'enquiries',
    subjects: ['Ihre Nachricht an die Lüttje Koje', 'Neue Kontaktanfrage'],
    prepare(round) {
      const input = { firstName: 'A', lastName: 'B', email: `a${round}@example.net`, message: '?' };
      return () => visitor.from(`203.0.113.${round}`).call('submitEnquiry', { input });
    },
  };
  const incomingMail = {
    caller: 'inbound-mail',
    subjects: ['Neue E-Mail'],
    async prepare(round) {
      const raw = await composeMail({ from: `b${round}@example.net`, subject: 'Frage' });
      return () => backend.receiveMail(raw);
    },
  };
  const reply = {
    caller: 'send-email',
    subjects: ['Antwort'],
    prepare() {
      const mail = { to: 'c@example.net', subject: 'Antwort', message: 'Moin' };
      const requestId = randomUUID();
      return () => admin.call('sendEmailMutation', { ...mail, requestId });
    },
  };
  const acceptance = {
    caller: 'guest',
    subjects: ['Ihre Buchungsbestätigung', 'Angebot angenommen'],
    async prepare(round) {
      const from = addDays('2031-09-01', 4 * round);
      const offer = await desk.offer(from, addDays(from, 3));
      const { fingerprint } = (await desk.view(offer)).offer;
      return () => desk.accept(offer, { ...ADDRESS, fingerprint });
    },
  };
  const invoiceMail = {
    caller: 'invoices',
    subjects: ['Rechnung'],
    prepare: () => call('sendInvoice', { id: invoice.invoiceId }),
  };
  const change = {
    caller: 'bookings',
    subjects: ['Änderung Ihrer Buchung'],
    async prepare(round) {
      const { id, version } = await desk.reload(changing);
      const input = { id, version, checkOutDate: addDays('2031-08-04', round), notifyGuest: true };
      return () => admin.call('updateBooking', { input });
    },
  };
  const offer = {
    caller: 'offers',
    subjects: ['Ihr Angebot'],
    prepare: () => call('sendOffer', { bookingId: offered.id }),
  };
  const link = {
    caller: 'offers',
    subjects: ['Ihre Gästeseite'],
    prepare: () => call('saveGuestLink', { bookingId: booked.id, action: 'MAIL' }),
  };
  const timedMail = {
    caller: 'offers',
    subjects: ['Ihre Anreise'],
    async prepare(round) {
      await desk.update(arriving, { checkInDate: addDays('2031-03-05', round) });
      return () => backend.runSchedule('offers');
    },
  };
  return [
    [enquiry, incomingMail, reply, acceptance, invoiceMail, change, timedMail],
    [offer],
    [link],
  ];
}
