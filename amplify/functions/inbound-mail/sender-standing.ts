import { isAuthentic, type Standing } from '#domain/fraud/assessment';
import type { IncomingMail, Verdicts } from '#domain/mail/incoming-mail';
import { usableAddress } from '#domain/mail/addresses';
import { getRow, queryRows } from '../../shared/tables';

/** Anyone becomes a contact by writing, and is answered. Only a booking makes them known. */
const KNOWN_STATUSES = new Set(['GEBUCHT', 'GAST', 'STAMMGAST']);

async function liveContacts(ids: (string | null | undefined)[]) {
  const contacts = await Promise.all(ids.flatMap((id) => (id ? getRow('Contact', id) : [])));
  return contacts.flatMap((contact) => (contact && !contact.deletingSince ? contact : []));
}

/**
 * The rescued spam entry is the record of trust, so there is no second list to erase a guest from.
 * It is filed under the writer: rescuing one guest of a portal does not vouch for the next.
 */
async function wasRescued(from: string, replyTo: string | undefined): Promise<boolean> {
  const entries = await Promise.all(
    [...new Set([from, replyTo ?? from])].map((writer) =>
      queryRows('SpamCommunication', { index: 'bySender', key: ['senderEmail', writer] }),
    ),
  );
  const fromSender = entries.flat().filter(({ emailFrom }) => usableAddress(emailFrom) === from);
  return (await liveContacts(fromSender.map(({ contactId }) => contactId))).length > 0;
}

/** What the hosts have had to do with the address in `From`, the only one that verdicts cover. */
export async function senderStanding(
  mail: IncomingMail,
  verdicts: Verdicts,
): Promise<Standing | undefined> {
  const from = usableAddress(mail.from.address);
  if (!from) return undefined;
  if (isAuthentic(verdicts) && (await wasRescued(from, usableAddress(mail.replyTo?.address))))
    return 'trusted';
  const contacts = await liveContacts((await getRow('ContactAddress', from))?.contactIds ?? []);
  return contacts.some(({ status }) => KNOWN_STATUSES.has(status)) ? 'known' : undefined;
}
