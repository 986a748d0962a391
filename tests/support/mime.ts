import { randomUUID } from 'node:crypto';
import MailComposer from 'nodemailer/lib/mail-composer';

/** A guest's mail as raw MIME, from a new address unless one is given. */
export function composeMail(fields = {}): Promise<Buffer> {
  return new MailComposer({
    from: `Erika Mustermann <${randomUUID()}@example.net>`,
    to: 'info@example.org',
    subject: 'Anfrage',
    text: 'Moin!',
    ...fields,
  })
    .compile()
    .build();
}

export const SCAM =
  'Meine Firma schickt einen Scheck. Behalten Sie die Miete und senden Sie den Restbetrag an meinen Agenten.';
