import { fullName } from '#domain/contacts/full-name';
import { berlinDay } from '#domain/days/berlin-time';
import { namedFields, parseInput } from '#domain/input/parse-input';
import { draftInvoice } from '#domain/invoices/draft-invoice';
import { readContent, type InvoiceContent } from '#domain/invoices/invoice-content';
import {
  missingIssuerDetails,
  recipientSchema,
  whyNotInvoiceable,
} from '#domain/invoices/invoice-requirements';
import { INVOICING } from '#domain/invoices/invoicing-setting';
import { invoiceTitle, standingInvoice } from '#domain/invoices/issued-invoices';
import { reverseInvoice } from '#domain/invoices/reverse-invoice';
import { Refusal } from '#domain/refusal';
import { BANK_ACCOUNT } from '#domain/settings/bank-account';
import type { Schema } from '../../data/resource';
import type { BookingFile } from '../../shared/bookings/booking-file';
import { loadPrivateSetting, loadPublicSettings } from '../../shared/settings';
import type { Transaction } from '../../shared/transaction';

export type InvoiceRequest = Schema['issueInvoice']['args']['input'];

async function newDocument(
  tx: Transaction,
  file: BookingFile,
  request: InvoiceRequest,
): Promise<InvoiceContent> {
  const problem = whyNotInvoiceable(file.booking);
  if (problem) throw new Refusal('INVALID', problem);

  const [{ hosts }, invoicing, bank, contact] = await Promise.all([
    loadPublicSettings(),
    loadPrivateSetting(INVOICING),
    loadPrivateSetting(BANK_ACCOUNT),
    tx.get('Contact', file.booking.contactId),
  ]);
  const missing = missingIssuerDetails(hosts, invoicing);
  if (missing.length > 0) {
    throw new Refusal('INVALID', `In den Einstellungen fehlt noch: ${missing.join(', ')}.`);
  }
  const recipient = parseInput(recipientSchema, {
    ...(contact && { ...contact, name: fullName(contact) }),
    ...namedFields(request.recipient ?? {}),
  });
  return draftInvoice({ ...file, recipient, hosts, invoicing, bank, today: berlinDay(tx.now) });
}

/** What the requested document would say, or a refusal that names what stands in its way. */
export async function composeInvoice(
  tx: Transaction,
  file: BookingFile,
  request: InvoiceRequest,
): Promise<InvoiceContent> {
  const standing = standingInvoice(await tx.getAll('Invoice', file.booking.invoiceIds));
  if (request.reversesId) {
    if (standing?.id !== request.reversesId) {
      throw new Refusal(
        'INVALID',
        'Diese Rechnung ist schon storniert oder lässt sich nicht stornieren.',
      );
    }
    return reverseInvoice(readContent(standing), berlinDay(tx.now));
  }
  if (standing) {
    throw new Refusal(
      'DUPLICATE',
      `Zu dieser Buchung gibt es schon die ${invoiceTitle(standing)}. Für eine Korrektur stornieren Sie diese zuerst.`,
    );
  }
  return newDocument(tx, file, request);
}
