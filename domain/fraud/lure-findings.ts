import { anyOf, fold } from '../mail/plain-text';
import type { Finding, MailEvidence } from './assessment';
import { belongsTo, BRANDS, domainOfAddress, registered } from './brands';
import { near } from './wording-rule';

const ACTION =
  /(?:klicken|bestaetigen|aktualisieren|verifizieren|verlaengern|erneuern|zahlen|bezahlen|begleichen|entsperren|reaktivieren|freischalten|anmelden|einloggen|melden sie sich|loggen sie|geben sie|folgen sie|antworten sie|click|confirm|update|verify|renew|pay|unlock|log ?in|sign ?in)\b/;
/** A link in a signature is pointed at by nothing. */
const POINTER = /\bhier\b|\blink\b|button|\bhere\b|below|[:.!] ?https?:/;
const AT_STAKE = anyOf(
  /\w*konto|account|passwort|password|postfach|mailbox|domain|inserat|listing|bewertung|review|beschwerde|complaint/,
  /\w*zahlung|\w*gebuehr|\w*erstattung|bank(?:verbindung|daten)|kreditkarte|paket|sendung|payment|payout|refund|billing|parcel/,
);
const CONSEQUENCE = anyOf(
  /sonst|andernfalls|zu vermeiden|laeuft [^.]{0,40}ab\b|abgelaufen|verfaellt|(?:konnte|koennen|konnten) [^.]{0,40}nicht/,
  /otherwise|to avoid|expire|could not be|unable to/,
);
const ENQUIRY = /anreise|anfrage|check-in|enquiry|inquiry/;

/**
 * Phishing has one shape, whatever its story: something of value is at stake, and a link is the
 * way to save it. Guests send links too, but never to have the hosts sign in or pay there.
 */
export function* lureFindings(mail: MailEvidence, words: string): Generator<Finding> {
  const ours = mail.to.map(domainOfAddress);
  const links = mail.links.flatMap(({ href, text }) => {
    const host = /^https?:/i.test(href) && URL.canParse(href) ? new URL(href).hostname : '';
    const { domain } = registered(host);
    const known = !host || ours.includes(domain) || BRANDS.some((brand) => belongsTo(brand, host));
    return known ? [] : [{ domain, isButton: ACTION.test(fold(text)) }];
  });
  const pointedAt = near(ACTION, POINTER).test(words) || links.some(({ isButton }) => isButton);
  if (links.length === 0 || !pointedAt || !AT_STAKE.test(words)) return;

  // Honest firms and portals link to their own customer pages, from an address that they can prove.
  const sendersOwn =
    mail.verdicts.dmarc === 'PASS' &&
    links.every(({ domain }) => domain === domainOfAddress(mail.from.address));
  const threatens = CONSEQUENCE.test(words);
  if (sendersOwn && (!threatens || ENQUIRY.test(words))) return;
  yield {
    points: (sendersOwn ? 20 : 35) + (threatens ? 15 : 0),
    reason: `Über einen Link zu ${links[0]?.domain} soll etwas bestätigt, bezahlt oder gerettet werden.`,
    indicator: 'link_mismatch',
    suggests: 'PHISHING',
  };
}
