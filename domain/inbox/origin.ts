import type { Day } from '../days/day';
import { isNoReplyAddress } from '../mail/addresses';
import { readForwarded, readQuotedMail } from '../mail/forwarded';
import type { Message } from '../mail/incoming-mail';
import { isAnswerSubject } from '../mail/subject';
import { findStay, type FoundStay } from '../wishes/find-stay';
import type { IsOwn } from './find-writer';

/** One host may pass a mail to the other, who passes it on. */
const MOST_HANDS = 3;

/**
 * The mail as its writer sent it, inside any forwarding by the hosts or by a portal. Whoever else
 * passes a mail on is the one who wants an answer.
 */
export function findOrigin(mail: Message, isOwn: IsOwn, hands = MOST_HANDS): Message {
  const { address } = mail.from;
  const isCarrier = isOwn(address) || (isNoReplyAddress(address) && !mail.replyTo);
  if (!isCarrier || hands === 0) return mail;
  const inner = isAnswerSubject(mail.subject) ? readForwarded(mail) : readQuotedMail(mail);
  const quotesHosts = inner && isOwn(inner.from.address) && !isOwn(address);
  return inner && !quotesHosts ? findOrigin(inner, isOwn, hands - 1) : mail;
}

/** A forwarding rule drops our header, but every notice links to the back office. */
export const isOwnNotice = (mail: Message, origin: Message, isOwn: IsOwn): boolean =>
  origin !== mail && isOwn(origin.from.address) && /\/admin(?:[/?\s]|$)/.test(origin.text);

/** The stay in the writer's own words, or else in a mail that they pass on, unless that is ours. */
export function stayAskedIn(
  mail: Pick<Message, 'subject' | 'text'>,
  today: Day,
  isOwn: IsOwn = () => false,
): FoundStay | undefined {
  const inner = readForwarded(mail);
  const passedOn = inner && !isOwn(inner.from.address) ? inner : undefined;
  return findStay(mail, today) ?? (passedOn && findStay(passedOn, today));
}
