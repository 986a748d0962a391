import type { Day } from '../days/day';
import { isQuarantined, type Assessment } from '../fraud/assessment';
import { domainOfAddress } from '../fraud/brands';
import { scoreMail } from '../fraud/score-mail';
import {
  isNoReplyAddress,
  OWN_MAIL_HEADER,
  readAutomatic,
  type Automatic,
} from '../mail/automatic-mail';
import type { IncomingMail, Mailbox, Verdicts } from '../mail/incoming-mail';
import { readForwarded } from '../mail/own-words';
import { findStay, type FoundStay } from '../wishes/find-stay';

const RELAY_ADDRESS = /@(?:reply|guest|messages?|mchat)\./i;

export interface Arrival {
  verdicts: Verdicts;
  today: Day;
  /** The product's sender address and the hosts' own mailboxes, in lower case. */
  ownAddresses: readonly string[];
}

export interface Triage {
  /** `own` is a mail of the product that came back through the hosts' forwarding. */
  kind: 'guest' | 'auto' | 'fraud' | 'own';
  assessment: Assessment;
  automatic?: Automatic;
  /** Whose timeline it belongs in; nobody's where no one could be answered. */
  correspondent?: Mailbox;
  stay?: FoundStay;
  /** Sent to a list, so it makes no contact and disturbs nobody. */
  newsletter?: boolean;
  fromHosts?: boolean;
}

/** Portals mark relayed enquiries as bulk too, but name a guest of another domain to answer. */
function isNewsletter({ headers, from, replyTo }: IncomingMail): boolean {
  const bulk =
    headers.has('list-unsubscribe') || /bulk|list/i.test(headers.get('precedence') ?? '');
  const relayed =
    replyTo &&
    (domainOfAddress(replyTo.address) !== domainOfAddress(from.address) ||
      RELAY_ADDRESS.test(replyTo.address));
  return bulk && !relayed;
}

/** Decides, by rules alone, what an incoming mail is and whose it is. */
export function triageMail(mail: IncomingMail, { verdicts, today, ownAddresses }: Arrival): Triage {
  const isOwn = ({ address }: Mailbox) => ownAddresses.includes(address.toLowerCase());
  const assessment = scoreMail({ ...mail, verdicts });
  const automatic = readAutomatic(mail);
  const forwarded = readForwarded(mail.subject, mail.text);
  const cameBack = isOwn(mail.from) && forwarded !== undefined && isOwn(forwarded.from);
  if (mail.headers.has(OWN_MAIL_HEADER.toLowerCase()) || cameBack)
    return { kind: 'own', assessment };

  // Portals relay a guest's words from their own address, and hosts pass mail on by hand.
  const writers = [isOwn(mail.from) ? forwarded?.from : undefined, mail.replyTo, mail.from];
  const correspondent = writers.find(
    (writer) =>
      writer?.address.includes('@') && !isOwn(writer) && !isNoReplyAddress(writer.address),
  );
  if (isQuarantined(assessment)) return { kind: 'fraud', assessment, correspondent };
  if (automatic) return { kind: 'auto', assessment, automatic, correspondent };

  const passedOn = forwarded && !isOwn(forwarded.from) && !isNoReplyAddress(forwarded.from.address);
  const stay =
    findStay(mail, today) ??
    (passedOn ? findStay({ subject: '', text: forwarded.text }, today) : undefined);
  const newsletter = !stay && isNewsletter(mail);
  return {
    kind: 'guest',
    assessment,
    correspondent,
    stay,
    newsletter,
    fromHosts: isOwn(mail.from) && !mail.replyTo,
  };
}
