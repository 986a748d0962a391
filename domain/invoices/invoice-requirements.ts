import { z } from 'zod';
import { postalAddress } from '../contacts/postal-address';
import * as field from '../input/fields';
import { LIMITS } from '../limits';
import type { PublicSettings } from '../settings/public-settings';
import type { Recipient } from './invoice-content';
import type { InvoicedBooking } from './invoice-lines';
import type { Invoicing } from './invoicing-setting';

export const recipientSchema = z.object({
  company: field.optional(field.line('Firma', LIMITS.name)),
  name: field.line('Name', LIMITS.subject),
  street: field.line('Straße und Hausnummer', LIMITS.name),
  postalCode: field.line('Postleitzahl', 20),
  city: field.line('Ort', LIMITS.name),
  country: field.optional(field.line('Land', LIMITS.name)),
});

export type RecipientDraft = { [Field in keyof Recipient]?: string | null };

/** The lines in the envelope's window. */
export const envelopeOf = ({ name, ...address }: RecipientDraft): string[] => [
  ...(name ? [name] : []),
  ...postalAddress(address),
];

export function missingTaxDetails(hosts: PublicSettings['hosts'], invoicing: Invoicing): string[] {
  return [
    !(invoicing.taxNumber || hosts.vatId) && 'Ihre Steuernummer oder USt-IdNr.',
    !invoicing.taxMode && 'die Art der Besteuerung',
  ].filter((missing) => missing !== false);
}

/** The hosts' details that § 14 UStG asks for and the settings lack. */
export function missingIssuerDetails(
  hosts: PublicSettings['hosts'],
  invoicing: Invoicing,
): string[] {
  return [
    !hosts.names && 'Ihr Name',
    !(hosts.street && hosts.postalCode && hosts.city) && 'Ihre Anschrift',
    ...missingTaxDetails(hosts, invoicing),
  ].filter((missing) => missing !== false);
}

/** Why this booking has nothing to invoice, if so. */
export function whyNotInvoiceable(booking: InvoicedBooking): string | undefined {
  if (booking.status === 'PENDING')
    return 'Eine Rechnung gibt es erst, wenn die Buchung bestätigt ist.';
  if (booking.status === 'CANCELLED') {
    return booking.cancellationFee
      ? undefined
      : 'Die Buchung wurde kostenlos storniert; es gibt nichts abzurechnen.';
  }
  return booking.basePrice == null ? 'Die Buchung hat noch keinen Preis.' : undefined;
}
