import type { Day } from '../days/day';
import { isQuarantined, type Assessment, type Standing } from '../fraud/assessment';
import { scoreMail } from '../fraud/score-mail';
import { isRelayAddress } from '../mail/addresses';
import { isAutoReply } from '../mail/automatic-mail';
import { readReport, type Bounce } from '../mail/delivery-report';
import { OWN_MAIL_HEADER, type IncomingMail, type Verdicts } from '../mail/incoming-mail';
import { findWish, type FoundStay } from '../wishes/find-stay';
import { findWriter, type Writer } from './find-writer';
import { isNewsletter, mayBeEnquiry } from './impersonal-mail';
import { findOrigin, isOwnNotice, stayAskedIn } from './origin';

export interface Arrival {
  verdicts: Verdicts;
  /** Absent for a first-time sender. */
  sender?: Standing;
  today: Day;
  /** The product's sender address and the hosts' own mailboxes, in lower case. */
  ownAddresses: readonly string[];
}

export interface Triage {
  /** `own` is a mail of the product that came back through the hosts' forwarding. */
  kind: 'guest' | 'auto' | 'fraud' | 'own';
  assessment: Assessment;
  automatic?: Bounce | { kind: 'AUTO_REPLY' };
  /** Whose timeline it belongs in; nobody's for a report, or for what the hosts wrote themselves. */
  correspondent?: Writer;
  stay?: FoundStay;
  /** Who would come, where the mail names no dates. */
  party?: Partial<FoundStay>;
  /** Sent to a list, so it makes no contact and disturbs nobody. */
  newsletter?: boolean;
  /** Nothing in it points to a guest, as in a bank's notice. */
  impersonal?: boolean;
  /** The hosts sent it here themselves, and need not be told. */
  fromHosts?: boolean;
}

/** Decides, by rules alone, what an incoming mail is and whose it is. In doubt it is a person's. */
export function triageMail(mail: IncomingMail, { today, ownAddresses, ...known }: Arrival): Triage {
  const isOwn = (address: string) => ownAddresses.includes(address.toLowerCase());
  const assessment = scoreMail({ ...mail, ...known });
  // A report quotes links and codes, so it is never held back. The score still warns of a fake one.
  const report = readReport(mail);
  if (report) return { kind: 'auto', assessment, automatic: report };

  const origin = findOrigin(mail, isOwn);
  if (mail.headers.has(OWN_MAIL_HEADER.toLowerCase()) || isOwnNotice(mail, origin, isOwn))
    return { kind: 'own', assessment };

  const writer = findWriter(origin, isOwn);
  if (isQuarantined(assessment)) return { kind: 'fraud', assessment, correspondent: writer };
  const relayed = writer.relayed || origin !== mail || isRelayAddress(writer.address);
  const stay = stayAskedIn(origin, today, isOwn) ?? stayAskedIn(mail, today, isOwn);
  const speaksForItself = !relayed && Boolean(writer.address);
  if (isAutoReply(mail, { speaksForItself, asksForStay: Boolean(stay) }))
    return { kind: 'auto', assessment, automatic: { kind: 'AUTO_REPLY' }, correspondent: writer };

  // The hosts' copy of a letter to a guest names a stay too.
  const byHosts = isOwn(origin.from.address) && !writer.relayed && !(stay && mail.to.every(isOwn));
  const enquires = Boolean(stay) || origin !== mail || mayBeEnquiry(mail, writer);
  return {
    kind: 'guest',
    assessment,
    correspondent: byHosts ? undefined : writer,
    stay,
    party: stay ? undefined : findWish(origin, today),
    newsletter: !enquires && isNewsletter(mail),
    impersonal: !enquires && !writer.relayed,
    fromHosts: byHosts || (origin !== mail && isOwn(mail.from.address)),
  };
}
