import { z } from 'zod';
import * as field from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { invoiceLetter } from '#domain/invoices/invoice-letter';
import { invoiceFilename, invoiceTitle } from '#domain/invoices/issued-invoices';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import { actorOf, type Actor } from '../../shared/actors';
import { openBooking, type BookingFile } from '../../shared/bookings/booking-file';
import { storeBooking } from '../../shared/bookings/store-booking';
import { idForRequest } from '../../shared/ids';
import { storeAttachments } from '../../shared/mail/store-attachments';
import { queueMail } from '../../shared/outbox/queue-mail';
import { mailWarnings } from '../../shared/outbox/queued';
import type { Operation } from '../../shared/resolver';
import { getRow } from '../../shared/tables';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { PDF, pdfOf, requireInvoice } from './invoice-files';

const schema = z.object({ to: field.optional(field.emailAddress()), requestId: field.requestId() });

/** Bounds the booking's record. Older mails stay in the guest's timeline. */
const MOST_NOTED = 50;

/** The invoice cannot change, so its booking keeps the key of each mail. */
async function noteMail(
  tx: Transaction,
  file: BookingFile,
  invoice: Row<'Invoice'>,
  mailId: string,
  actor: Actor,
) {
  const noted = file.booking.invoiceMails ?? [];
  if (noted.some((mail) => mail.mailId === mailId)) return;
  const invoiceMails = [...noted, { invoiceId: invoice.id, mailId }].slice(-MOST_NOTED);
  const booking = { ...file.booking, invoiceMails };
  await storeBooking(
    tx,
    file.booking,
    { ...file, booking },
    actor,
    `${invoiceTitle(invoice)} zum Versand gegeben`,
  );
}

export const sendInvoice: Operation<'sendInvoice'> = async ({ input }, caller) => {
  const values = parseInput(schema, input);
  const [invoice, actor] = await Promise.all([requireInvoice(input.id), actorOf(caller)]);
  const booking = await getRow('Booking', invoice.bookingId);
  const contact = booking && (await getRow('Contact', booking.contactId));
  const to = values.to ?? contact?.email;
  if (!to) throw new Refusal('INVALID', 'Für diesen Gast ist keine E-Mail-Adresse hinterlegt.');

  // A second try with another address is another mail, not a repetition.
  const id = idForRequest(`invoice-mail/${invoice.id}/${values.to ?? ''}`, values.requestId);
  const { attachments } = await storeAttachments(id, [
    { filename: invoiceFilename(invoice), contentType: PDF, content: await pdfOf(invoice) },
  ]);
  const mail = await transact(async (tx) => {
    const file = await openBooking(tx, invoice.bookingId);
    await noteMail(tx, file, invoice, id, actor);
    return queueMail(tx, {
      ...invoiceLetter(invoice, await tx.getAll('Invoice', file.booking.invoiceIds)),
      ...{ id, to, attachments },
      contactId: contact?.id,
      bookingId: invoice.bookingId,
      sentBy: actor.id,
    });
  });
  const [warning] = mailWarnings(mail);
  // One that waits goes out by itself. An error would make the host send a second.
  if (warning && mail.outcome.state !== 'WAITING') throw new Refusal('FAILED', warning);
  return invoice;
};
