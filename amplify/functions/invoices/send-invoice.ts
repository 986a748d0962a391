import { z } from 'zod';
import { formatStay } from '#domain/days/format-day';
import * as field from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { readContent } from '#domain/invoices/invoice-content';
import { invoiceFilename, invoiceTitle } from '#domain/invoices/issued-invoices';
import { Refusal } from '#domain/refusal';
import { idForRequest } from '../../shared/ids';
import { storeAttachments } from '../../shared/mail/store-attachments';
import { queueMail } from '../../shared/outbox/queue-mail';
import { mailWarnings } from '../../shared/outbox/queued';
import type { Operation } from '../../shared/resolver';
import { getRow } from '../../shared/tables';
import { transact } from '../../shared/transact';
import { PDF, pdfOf, requireInvoice } from './invoice-files';

const schema = z.object({ to: field.optional(field.emailAddress()), requestId: field.requestId() });

export const sendInvoice: Operation<'sendInvoice'> = async ({ input }, { userId }) => {
  const values = parseInput(schema, input);
  const invoice = await requireInvoice(input.id);
  const booking = await getRow('Booking', invoice.bookingId);
  const contact = booking && (await getRow('Contact', booking.contactId));
  const to = values.to ?? contact?.email;
  if (!to) throw new Refusal('INVALID', 'Für diesen Gast ist keine E-Mail-Adresse hinterlegt.');

  const { recipient, issuer, stay } = readContent(invoice);
  const id = idForRequest(`invoice-mail/${invoice.id}`, values.requestId);
  const { attachments } = await storeAttachments(id, [
    { filename: invoiceFilename(invoice), contentType: PDF, content: await pdfOf(invoice) },
  ]);
  const mail = await transact((tx) =>
    queueMail(tx, {
      id,
      to,
      subject: `${invoiceTitle(invoice)} der Lüttje Koje`,
      text: [
        `Moin ${recipient.name},`,
        `im Anhang finden Sie die ${invoiceTitle(invoice)} zu Ihrer Buchung (${formatStay(stay)}). Wenn Sie Fragen dazu haben, antworten Sie einfach auf diese E-Mail.`,
        `Herzliche Grüße von der Küste\n${issuer.names}`,
      ].join('\n\n'),
      attachments,
      contactId: contact?.id,
      bookingId: invoice.bookingId,
      sentBy: userId,
    }),
  );
  const [warning] = mailWarnings(mail);
  if (warning) throw new Refusal('FAILED', warning);
  return invoice;
};
