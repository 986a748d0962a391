import type { Entry, Push, SentMail } from '../../local/mailbox/mailbox';

async function entriesAt(origin: string): Promise<Entry[]> {
  return (await (await fetch(`${origin}/_mail/messages`)).json()) as Entry[];
}

/** The mails sent so far, oldest first, each parsed and with its SES id, recipients and raw text. */
export async function mailsAt(origin: string) {
  const { simpleParser } = await import('mailparser');
  const mails = (await entriesAt(origin)).filter(
    (entry): entry is Entry<SentMail> => entry.kind === 'mail',
  );
  return Promise.all(
    mails.map(async ({ id, recipients, raw }) => {
      const bytes = Buffer.from(raw, 'base64');
      return { ...(await simpleParser(bytes)), id, recipients, raw: bytes.toString() };
    }),
  );
}

export const pushesAt = async (origin: string) =>
  (await entriesAt(origin)).filter((entry): entry is Entry<Push> => entry.kind === 'push');
