import { domainOfAddress, hostOfAddress, isFreeMail } from '../fraud/brands';
import { isNoReplyAddress, isRelayAddress } from '../mail/addresses';
import { headerOf, type IncomingMail } from '../mail/incoming-mail';
import { fold } from '../mail/plain-text';
import type { Writer } from './find-writer';
import { readForm } from './form-fields';

const ENQUIRY_SUBJECT =
  /(?<!um)frage\b|nachricht\b|buchung|reservierung|geschrieben|interess(?:ent|iert)|[ei]nquiry|request|question|message\b|booking\b(?!\.)|reservation/;
const ENQUIRY_TEXT =
  /(?:neue|eine) (?:buchungs)?anfrage|neue nachricht|nachricht von|hat ihnen[^.]{0,30}(?:geschrieben|gesendet|geschickt)|new (?:[ei]nquiry|message|booking request)|sent you a message/;

/** Portals send enquiries with the headers of a list. Wording can speak for a person, never against. */
export function mayBeEnquiry(mail: IncomingMail, writer: Writer): boolean {
  const { from, replyTo } = mail;
  const opening = mail.text.slice(0, 2000);
  const answersElsewhere =
    replyTo &&
    !isNoReplyAddress(replyTo.address) &&
    domainOfAddress(replyTo.address) !== domainOfAddress(from.address);
  return (
    Boolean(answersElsewhere) ||
    isRelayAddress(writer.address) ||
    mail.references.length > 0 ||
    ENQUIRY_SUBJECT.test(fold(mail.subject.slice(0, 300))) ||
    ENQUIRY_TEXT.test(fold(opening)) ||
    (writer.relayed && Boolean(readForm(opening).name))
  );
}

/** Some people's own mail is marked as bulk, and no firm sends its news from a free mailbox. */
export const isNewsletter = (mail: IncomingMail): boolean =>
  mail.headers.has('list-unsubscribe') ||
  (/bulk|list/.test(headerOf(mail, 'precedence')) && !isFreeMail(hostOfAddress(mail.from.address)));
