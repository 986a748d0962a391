import { DAY_MS } from '#domain/days/durations';
import { usableAddress } from '#domain/mail/addresses';
import type { Bounce } from '#domain/mail/delivery-report';
import type { Row } from '../../data/rows';
import { findContactByAddress } from '../../shared/contacts/contact-addresses';
import { noteBounce, noteBouncedNotice } from '../../shared/outbox/mail-problem';
import { queryRows } from '../../shared/tables';
import type { Transaction } from '../../shared/transaction';

type Mail = Row<'ContactCommunication'>;

/** Servers give up on a mail after five days at most. */
const BOUNCE_WINDOW_MS = 7 * DAY_MS;

const mayHaveGone = ({ type, deliveryState }: Mail) =>
  type === 'EMAIL_SENT' && deliveryState !== 'WAITING' && deliveryState !== 'FAILED';

/** Where a notice does not quote our headers, it is about the last mail to that address. */
async function lastSentId(
  tx: Transaction,
  recipient: string | undefined,
): Promise<string | undefined> {
  const address = usableAddress(recipient);
  const contact = address ? await findContactByAddress(tx, address) : undefined;
  if (!contact) return undefined;
  const since = new Date(tx.now.getTime() - BOUNCE_WINDOW_MS).toISOString();
  const recent = await queryRows('ContactCommunication', {
    index: 'byContact',
    key: ['contactId', contact.id],
    between: ['createdAt', since, tx.now.toISOString()],
  });
  return recent.findLast((mail) => mayHaveGone(mail) && mail.emailTo === address)?.id;
}

/** Gives the sent mail that the notice is about, if it is one of ours and has failed. */
export async function markUndelivered(tx: Transaction, bounce: Bounce): Promise<Mail | undefined> {
  if (!bounce.failed) return undefined;
  await noteBouncedNotice(tx, bounce.sentId ?? '');
  const sent = await tx.get(
    'ContactCommunication',
    bounce.sentId ?? (await lastSentId(tx, bounce.recipient)) ?? '',
  );
  if (!sent || !mayHaveGone(sent)) return undefined;
  return noteBounce(tx, sent, bounce.diagnosis);
}
