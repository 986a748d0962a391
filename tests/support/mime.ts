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

/** What a server answers when the mailbox that a sent mail went to does not exist. */
export const bounceOf = ({ recipients, raw }) =>
  composeMail({
    from: 'MAILER-DAEMON@example.net',
    text: `Final-Recipient: rfc822; ${recipients[0]}\nAction: failed\nDiagnostic-Code: smtp; 550 no such mailbox`,
    attachments: [
      { contentType: 'message/rfc822', contentDisposition: 'attachment', content: raw },
    ],
  });
