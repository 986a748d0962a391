import { strFromU8, unzipSync } from 'fflate';
import { simpleParser } from 'mailparser';
import { extractText } from 'unpdf';
import { contactDesk } from './contacts';
import { composeMail } from './mime';
import { offerDesk } from './offers';
import { feedOf } from './portal';

export const MARK = 'Markgast';

const marked = (...fields) =>
  Object.fromEntries(fields.map((field) => [field, `${MARK} ${field}`]));

/**
 * Takes one guest through every feature, with the mark in every text that can describe them. A new
 * feature that stores anything of a guest belongs here. The clock must stand in May 2031.
 */
export async function markedGuest(backend, portal) {
  const { admin, editor, visitor } = backend;
  const desk = offerDesk(backend);
  const contacts = contactDesk(backend);
  const change = (operation, input) => admin.call(operation, { input });
  const email = `${MARK}@example.net`.toLowerCase();
  const names = { firstName: MARK, lastName: MARK };
  const address = { ...marked('street', 'city', 'country'), postalCode: MARK };

  await contacts.enquire({ ...names, email }, marked('message', 'phone'));
  const guest = (await admin.list('listContacts')).find((contact) => contact.email === email);
  const contactId = guest.id;
  await change('updateContact', { id: contactId, ...marked('company', 'notes', 'subject') });
  await contacts.log(guest, { type: 'PHONE_CALL', ...marked('subject', 'content') });
  await contacts.log(guest, { isPersonal: true, ...marked('content') });

  const write = async (fields) =>
    backend.receiveMail(
      await composeMail({
        from: `${MARK} <${email}>`,
        ...marked('subject', 'text', 'html'),
        ...fields,
      }),
    );
  await write({ attachments: [{ filename: `${MARK}.txt`, content: MARK }] });
  const virus = { 'Authentication-Results': 'mx; spf=fail; dkim=fail; dmarc=fail' };
  for (const subject of [`${MARK} bleibt`, `${MARK} kommt frei`])
    await write({
      subject,
      headers: virus,
      attachments: [{ filename: 'a.pdf.exe', content: MARK }],
    });
  const [freed, held] = await admin.list('listSpamCommunications');
  await change('updateSpamCommunication', {
    id: held.id,
    reviewStatus: 'CONFIRMED_SPAM',
    ...marked('reviewNotes'),
  });
  await change('updateSpamCommunication', {
    id: freed.id,
    reviewStatus: 'CONVERTED_TO_CONTACT',
    ...marked('reviewNotes'),
  });
  await editor.call('setReadState', { input: { contactId, read: true } });
  await admin.call('sendEmailMutation', { to: email, contactId, ...marked('subject', 'message') });

  const offer = await desk.offer('2031-07-05', '2031-07-12', {
    contactId,
    ...marked('message', 'specialRequests'),
  });
  await desk.accept(offer, { ...names, ...address });
  await visitor.call('saveGuestCheckIn', {
    input: {
      token: offer.token,
      nationality: 'FOREIGN',
      forms: [marked('lastName', 'firstNames', 'nationalities', 'address', 'passportNumber')],
      ...marked('companions', 'message'),
    },
  });
  const [item] = (await desk.view(offer)).menu;
  await visitor.call('saveGuestOrder', {
    input: {
      token: offer.token,
      serviceItemId: item.id,
      serviceDates: [item.days[0]],
      quantity: 1,
      unitCents: item.unitCents,
      serviceTime: item.times[0],
      ...marked('dietNote'),
    },
  });
  await change('createBookingService', {
    bookingId: offer.id,
    serviceItemId: item.id,
    ...marked('notes'),
  });
  const booking = await desk.update(offer, {
    discount: 5,
    notifyGuest: true,
    ...marked('notes', 'discountReason', 'guestCardNumber'),
  });
  const paid = marked('reference', 'notes');
  await change('voidPayment', {
    id: (await desk.pay(booking, 'OTHER', 1, paid)).id,
    ...marked('reason'),
  });
  await desk.pay(booking, 'DEPOSIT', 200, paid);
  await desk.pay(booking, 'FINAL', 300, paid);
  await change('recordBankCredit', {
    ...{ paidOn: '2031-05-09', amount: 2, ...marked('payer', 'reference') },
    shares: [{ bookingId: booking.id, parts: [{ kind: 'OTHER', amount: 2 }] }],
  });
  await change('issueInvoice', { bookingId: booking.id, preview: true });
  await change('sendInvoice', {
    id: (await change('issueInvoice', { bookingId: booking.id })).invoiceId,
  });

  await desk.saveSetting('instantBooking', { enabled: true });
  const trip = { checkInDate: '2031-09-06', checkOutDate: '2031-09-13', numberOfGuests: 2 };
  await visitor.call('requestBooking', { input: { ...names, email, ...trip } });
  await desk.saveSetting('instantBooking', { enabled: false });

  const passedOn = await desk.offer('2031-07-20', '2031-07-25', {
    contactId,
    ...marked('message'),
  });
  await desk.update(passedOn, { contactId: (await desk.addContact()).id });

  const described = `${MARK}\r\nDESCRIPTION:${MARK}`;
  portal.serve(feedOf(['2031-08-02', '2031-08-09', described, 'stay-1']));
  for (const name of ['Airbnb', 'Smoobu'])
    await change('saveCalendarFeed', { name, url: `${portal.url}?${name}` });
  const stay = (await admin.list('listImportedStays')).find(({ kind }) => kind !== 'ECHO');
  const fromPortal = await desk.book('2031-08-02', '2031-08-09', {
    contactId,
    importedStayId: stay.id,
    source: 'AIRBNB',
  });
  await desk.pay(fromPortal, 'OTHER', 100, paid);

  await backend.fail({ service: 'ses', code: 'MessageRejected', status: 400 });
  await admin.attempt('sendEmailMutation', {
    to: email,
    contactId,
    ...marked('subject', 'message'),
  });
  await contacts.enquire({ ...names, email }, { message: `${MARK} noch einmal` });
  await backend.clearFaults();
  // One review stays with its booking; the other's booking passes on.
  for (const month of ['03', '04']) {
    const past = await desk.book(`2031-${month}-02`, `2031-${month}-06`, { contactId });
    await desk.pay(past, 'OTHER', 100);
    const { token } = await desk.link(past);
    await visitor.call('saveGuestReview', {
      input: { token, rating: 5, mayPublish: true, ...marked('name', 'text') },
    });
    const { id, wordingId } = await admin.call('getReview', { id: past.id });
    const answered = { isPublished: true, notifyGuest: true, ...marked('answer') };
    await change('moderateReview', { id, wordingId, ...answered });
    if (month === '04')
      await desk.update(await desk.reload(past), { contactId: (await desk.addContact()).id });
  }
  await admin.call('exportContact', { id: contactId });
  await admin.call('getInvoiceFile', { year: 2031 });
  return guest;
}

/** All that can be read from a file, through its packing. */
async function textOf(bytes: Buffer) {
  const start = bytes.toString('latin1', 0, 4);
  if (start === '%PDF') return (await extractText(new Uint8Array(bytes))).text.join();
  if (start.startsWith('PK')) {
    return Object.values(unzipSync(bytes))
      .map((part) => strFromU8(part))
      .join();
  }
  return `${bytes}${(await simpleParser(bytes)).text}`;
}

/** Each `Model.field` and each file of the backend that holds the text, in any letter case. */
export async function placesWith(backend, text) {
  const holds = (value) => JSON.stringify(value).toLowerCase().includes(text.toLowerCase());
  const places = new Set();
  for (const model of backend.tables.map((table) => table.split('-')[0])) {
    for (const row of await backend.table(model).all())
      for (const field in row) if (holds(row[field])) places.add(`${model}.${field}`);
  }
  for (const bucket of backend.buckets.map((name) => backend.bucket(name))) {
    for (const key of await bucket.keys())
      if (holds([key, await textOf(await bucket.get(key))])) places.add(`file ${key}`);
  }
  return [...places].sort();
}
