import { z } from 'zod';
import * as field from '../input/fields';
import { keysOf } from '../keys-of';
import { LIMITS } from '../limits';
import { DIRECTION_LABELS, type CommunicationType } from './contact-values';

/** What the hosts write down themselves. Mails and enquiries are recorded as they happened. */
const LOGGED_TYPES = ['PHONE_CALL', 'WHATSAPP', 'NOTE', 'OTHER'] as const;

export const isLogged = (type: CommunicationType): boolean =>
  LOGGED_TYPES.some((logged) => logged === type);

export const entryChangesSchema = z.object({
  subject: field.optional(field.line('Betreff', LIMITS.subject)),
  content: field.text('Inhalt'),
  sentAt: z.iso
    .datetime({ offset: true, error: 'Der Zeitpunkt ist ungültig.' })
    .transform((instant) => new Date(instant).toISOString())
    .nullish(),
});

export const newEntrySchema = entryChangesSchema.extend({
  contactId: z.string('Kontakt-ID nicht gefunden'),
  type: z.enum(LOGGED_TYPES, 'Von Hand lassen sich nur Anrufe, WhatsApp und Notizen eintragen.'),
  direction: z.enum(keysOf(DIRECTION_LABELS)).nullish(),
  isPersonal: z.boolean().nullish(),
  requestId: field.requestId(),
});

export const withNotes = (content: string, notes: string | null | undefined): string =>
  notes ? `${content}\n\nNotizen: ${notes}` : content;
