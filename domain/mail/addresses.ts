import { isEmailAddress, normaliseAddress } from '../input/email-address';
import { LIMITS } from '../limits';
import type { Mailbox } from './incoming-mail';

const ADDRESS = /[\w.+'=-]{1,64}@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){1,6}/gu;

const NO_REPLY =
  /no[-_.]?reply|do[-_.]?not[-_.]?reply|(?:keine|nicht)[-_.]?antwort|^mailer[-_.]?daemon|^(?:nobody|bounces?)$/i;
const PROGRAM =
  /(?:^|[-_.+])(?:\w{0,12}form(?:s|ular|ulare|mail|mailer)?|wordpress|webmaster|www|apache|web(?:site|seite)?|homepage|mailer|system|robot|automated|notifications?|benachrichtigung(?:en)?|(?:buchungs)?anfragen?)(?:$|[-_.+\d])/i;
const OFFICE = /^(?:info|kontakt|contact|(?:kunden)?service|support|hilfe|team|office|buchung)$/i;
const RELAY_HOST = /@(?:reply|guest|messages?|mchat)\./i;

const localPart = (address: string) => address.slice(0, LIMITS.email).split('@')[0] ?? '';

/** The address as contacts store it, if it is one that a mail could be sent to. */
export function usableAddress(written: string | undefined): string | undefined {
  const address = normaliseAddress(written ?? '');
  return address.length <= LIMITS.email && isEmailAddress(address) ? address : undefined;
}

export const addressesIn = (text: string): string[] =>
  [...text.matchAll(ADDRESS)].flatMap(([found]) => usableAddress(found.replace(/^'/, '')) ?? []);

/** A line such as `"Jan Müller" <jan@…>` or `Jan Müller [mailto:jan@…]`; either part may be missing. */
export function mailboxIn(line: string): Mailbox {
  const [before = ''] = line.slice(0, 300).split(/[<[]|[^\s<[]{1,64}@/);
  const name = before.replace(/["*]|^'|'\s*$|[\s(,-]{1,5}$/g, '').trim();
  return { name, address: addressesIn(line.slice(0, 1000))[0] ?? '' };
}

export const isNoReplyAddress = (address: string): boolean => NO_REPLY.test(localPart(address));

/** A web form or a portal sends from here, for whoever filled it in. */
export const isProgramAddress = (address: string): boolean => PROGRAM.test(localPart(address));

export const isOfficeAddress = (address: string): boolean => OFFICE.test(localPart(address));

/** A portal's stand-in for one guest. */
export const isRelayAddress = (address: string): boolean => RELAY_HOST.test(address);
