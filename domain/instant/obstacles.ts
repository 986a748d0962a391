import type { Enquiry } from '../enquiries/enquiry';
import { LIMITS } from '../limits';
import type { Wanted } from './request-input';

/** Why a request to book at once goes to the hosts as an enquiry. */
export interface Obstacle {
  toGuest: string;
  toHosts: string;
}

const BY_HAND = 'Diese Buchung bestätigen wir persönlich.';

export const OBSTACLES = {
  taken: {
    toGuest: 'Der Zeitraum ist inzwischen leider vergeben oder für jemand anderen reserviert.',
    toHosts: 'Die Nächte waren inzwischen belegt oder reserviert.',
  },
  portalUnread: {
    toGuest: 'Wir können gerade nicht sicher prüfen, ob der Zeitraum noch frei ist.',
    toHosts:
      'Der Kalender eines Portals war nicht abrufbar. Bitte prüfen Sie dort, ob die Nächte frei sind.',
  },
  enoughToday: {
    toGuest: BY_HAND,
    toHosts: `Heute wurden schon ${LIMITS.instantOffersPerDay} Sofortbuchungen begonnen.`,
  },
  // Anyone may have typed the address, so the answer says nothing about it.
  tooManyMails: {
    toGuest: BY_HAND,
    toHosts:
      'Die Tagesgrenze für automatische E-Mails war erreicht, deshalb ging kein Link hinaus.',
  },
  oneAtATime: {
    toGuest:
      'Unter Ihrer E-Mail-Adresse gibt es schon eine Buchung, die noch offen oder nicht angezahlt ist. Eine weitere bestätigen wir persönlich.',
    toHosts: 'Der Gast hat schon eine Sofortbuchung, die noch offen oder nicht angezahlt ist.',
  },
  linkUnsent: {
    toGuest: 'Die E-Mail mit Ihrem Buchungslink ließ sich gerade nicht verschicken.',
    toHosts: 'Die E-Mail mit dem Link ließ sich nicht sofort verschicken.',
  },
  linkExpired: {
    toGuest: 'Ihr Buchungslink ist abgelaufen.',
    toHosts: 'Der Gast hat den Link erst geöffnet, als er abgelaufen war.',
  },
  restoring: {
    toGuest: 'Die Sofortbuchung ist gerade nicht möglich.',
    toHosts: 'Die Daten wurden gerade aus einer Sicherung wiederhergestellt.',
  },
} satisfies Record<string, Obstacle>;

export const UNFINISHED = {
  unopened:
    'Der Link in unserer E-Mail wurde bisher nicht geöffnet. Vielleicht ist die Adresse falsch oder die E-Mail im Spam.',
  opened: 'Der Gast hat das Angebot geöffnet, aber bisher nicht gebucht.',
};

export const ALREADY_BOOKED =
  'Für diesen Zeitraum haben Sie schon eine Buchung oder Reservierung bei uns. Alles dazu steht in unserer E-Mail.';

export const REPLACED =
  'Sie haben für diese Nächte inzwischen einen anderen Buchungslink geöffnet. Bitte buchen Sie dort.';

/** `sentence` is what the calendar would have said. */
export const brokenRule = (sentence: string): Obstacle => ({
  toGuest: sentence,
  toHosts: `Die Sofortbuchung war nicht möglich. Der Gast las: „${sentence}“`,
});

export const answerTo = ({ toGuest }: Obstacle): string =>
  `${toGuest} Gebucht ist nichts: Ihr Wunsch liegt uns als unverbindliche Anfrage vor, und wir melden uns bei Ihnen.`;

export function asEnquiry(wanted: Wanted, cause: string): Enquiry {
  const { firstName, lastName, email, checkInDate, checkOutDate, childAges } = wanted;
  return {
    ...{ firstName, lastName, email, checkInDate, checkOutDate, childAges },
    guestCount: wanted.numberOfGuests,
    subject: 'booking',
    message: `Über „Jetzt buchen“ begonnen, aber nicht gebucht. ${cause}`,
  };
}
