import { isFirm, type BookingStatus } from '../bookings/booking-values';
import { addMonths, addYears, type Day } from '../days/day';
import { formatDay } from '../days/format-day';
import type { BookedStay } from '../stays/booked-stay';
import { checkInFor, type StoredCheckIn } from './check-in';

/** One Meldeschein, without the stay's dates. What is missing is filled in by hand. */
export interface RegistrationForm {
  lastName: string;
  firstNames: string;
  birthDate?: Day | null;
  nationalities: string;
  address?: string | null;
  /** Spouse, partner and minor children, who get no form of their own. */
  foreignCompanions?: number | null;
  companionNationalities?: string | null;
  passportNumber?: string | null;
}

export const REGISTRATION_LABELS = {
  lastName: 'Familienname',
  firstNames: 'Vornamen',
  birthDate: 'Geburtsdatum',
  nationalities: 'Staatsangehörigkeiten',
  address: 'Anschrift',
  foreignCompanions: 'Zahl der ausländischen Mitreisenden',
  companionNationalities: 'Staatsangehörigkeit der Mitreisenden',
  passportNumber: 'Seriennummer des Passes',
} as const satisfies Record<keyof RegistrationForm, string>;

export const WHO_REGISTERS =
  'Ehe- oder Lebenspartner und minderjährige Kinder werden nur mitgezählt. Jede andere Person ohne deutsche Staatsangehörigkeit braucht einen eigenen Meldeschein.';

export const PAPER_STEPS = ['SIGNED', 'NOT_SIGNED', 'DESTROYED'] as const;

/** The fields of § 30 (2) BMG, in its order. It allows no others. */
export function registrationLines(stay: BookedStay, form: Partial<RegistrationForm>) {
  const line = (label: string, english: string, value: string | number | null | undefined) => ({
    label,
    english,
    value: String(value ?? ''),
  });
  const field = (name: keyof RegistrationForm, english: string) =>
    line(REGISTRATION_LABELS[name], english, form[name]);
  const born = form.birthDate && formatDay(form.birthDate);
  return [
    line('Tag der Ankunft', 'Date of arrival', formatDay(stay.checkInDate)),
    line('Voraussichtliche Abreise', 'Expected departure', formatDay(stay.checkOutDate)),
    field('lastName', 'Surname'),
    field('firstNames', 'First names'),
    line(REGISTRATION_LABELS.birthDate, 'Date of birth', born),
    field('nationalities', 'Nationalities'),
    field('address', 'Home address'),
    field('foreignCompanions', 'Number of foreign companions'),
    field('companionNationalities', 'Nationality of companions'),
    field('passportNumber', 'Passport number'),
  ];
}

type Departing = Pick<BookedStay, 'checkOutDate'>;
type Booking = BookedStay & { status: BookingStatus };

/** The last day on which a Meldeschein must be kept (§ 30 (4) BMG). */
export const keptUntil = ({ checkOutDate }: Departing): Day => addYears(checkOutDate, 1);

export const destroyBy = (stay: Departing): Day => addMonths(keptUntil(stay), 3);

export const awaitsSignature = (booking: Booking, stored: StoredCheckIn): boolean =>
  isFirm(booking) && stored.nationality === 'FOREIGN' && !checkInFor(booking, stored).signedOn;

/** Hosts forget to tick, so a foreign guest who has arrived counts as having signed. */
export const mayExistOnPaper = (booking: Booking, stored: StoredCheckIn, today: Day): boolean =>
  Boolean(stored.signedOn) || (awaitsSignature(booking, stored) && booking.checkInDate <= today);

/** Nobody will sign for a stay that is called off, so there is no ground to keep a passport number. */
export const isNeverSigned = ({ status }: Booking, stored: StoredCheckIn): boolean =>
  !stored.signedOn && (status === 'CANCELLED' || status === 'NO_SHOW');
