import { CONTACT_SOURCE_LABELS, CONTACT_STATUS_LABELS } from '../../contacts/contact-values';
import { isEmailAddress, normaliseAddress } from '../../input/email-address';
import { parseInput } from '../../input/parse-input';
import { LIMITS } from '../../limits';
import { guestSchema, type ImportGuest } from '../import-input';
import { splitName, withoutSalutation, type Name } from './names';
import type { RowReader } from './row-reader';
import { labelled } from './wordings';

const TOWN = /^(?:[A-Z]{1,2}-)?(\d{4,5}(?: ?[A-Z]{2}(?= ))?) +(\p{L}.*)$/u;
const countries = new Intl.DisplayNames('de', { type: 'region' });

export function nameOf(row: RowReader): Name {
  const [firstName, lastName] = [row.text('firstName'), withoutSalutation(row.text('lastName'))];
  if (lastName) return { firstName, lastName };
  if (row.text('reversedName')) return splitName(row.text('reversedName'), true);
  const [whole, booker] = [row.text('name'), row.text('booker')];
  if (!whole && !booker) return { firstName: '', lastName: firstName || row.text('company') };
  // The booker's "Last, First" shows where a name of three words divides.
  const named = splitName(booker);
  const isBooker = !whole || whole.startsWith(`${named.firstName} ${named.lastName}`);
  return isBooker ? named : splitName(whole);
}

function addressOf(row: RowReader) {
  const parts = row
    .text('address')
    .split(/ *[,\n] *| +(?=\d{5} \p{L})/u)
    .filter(Boolean);
  const at = parts.findIndex((part) => TOWN.test(part));
  const town = row.text('city') || (parts[at] ?? '');
  const [, code, city = town] = TOWN.exec(town) ?? [];
  const street = `${row.text('street')} ${row.text('houseNumber')}`.trim();
  const country = row.text('country') || (at < 0 ? '' : parts.slice(at + 1).join(', '));
  const postalCode = row.text('postalCode') || code;
  // A spreadsheet drops the zero of 01067. Abroad, four figures are whole.
  const lostZero =
    /^\d{4}$/.test(postalCode ?? '') && /^(?:de?|deutschland|germany)$/i.test(country);
  return {
    street: street || (at < 0 ? parts : parts.slice(0, at)).join(', '),
    postalCode: lostZero ? `0${postalCode}` : postalCode,
    city,
    country: /^[a-z]{2}$/i.test(country) ? countries.of(country.toUpperCase()) : country,
  };
}

function phoneOf(row: RowReader): string {
  const phone = row.text('phone');
  // As a number, it has lost its zero or its plus.
  if (!/^[1-9]\d{6,}$/.test(phone)) return phone;
  return /^(?:49|4[13]|31)\d{9,}/.test(phone) ? `+${phone}` : `0${phone}`;
}

/** A detail that cannot be used goes to the notes, since it is no reason to lose a stay. */
export function readGuest(row: RowReader, name: Name, isList: boolean): [ImportGuest, string[]] {
  const typed = row.text('email');
  const email = typed
    .split(/[\s,;<>]+/)
    .map(normaliseAddress)
    .find(isEmailAddress);
  const phone = phoneOf(row);
  const isPhone = phone.length <= LIMITS.phone && !/e\+\d+$/i.test(phone);
  const unusable = [
    ...(typed && !email ? [`„${typed}“ ist keine E-Mail-Adresse.`] : []),
    ...(isPhone ? [] : [`„${phone}“ ist keine Telefonnummer.`]),
  ];
  const guest = parseInput(guestSchema, {
    ...name,
    ...addressOf(row),
    email,
    phone: isPhone ? phone : undefined,
    company: row.text('company'),
    notes: [...(isList ? row.texts('notes') : []), ...unusable].join('\n'),
    status: isList ? labelled(CONTACT_STATUS_LABELS, row.words('status')) : undefined,
    source: isList ? labelled(CONTACT_SOURCE_LABELS, row.words('source')) : undefined,
  });
  return [guest, unusable];
}
