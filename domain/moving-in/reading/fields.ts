import type { Shape } from './shapes';

/** What a column can mean, with its name for the hosts and the look of its cells. */
export const FIELDS = {
  checkIn: ['Anreise', 'day'],
  checkOut: ['Abreise', 'day'],
  period: ['Zeitraum (von – bis)', 'period'],
  nights: ['Nächte', 'count'],
  year: ['Jahr', 'year'],
  name: ['Ganzer Name', 'words'],
  reversedName: ['Ganzer Name, Nachname zuerst', 'words'],
  lastName: ['Nachname', 'words'],
  firstName: ['Vorname', 'words'],
  booker: ['Gebucht von', 'words'],
  company: ['Firma', 'any'],
  email: ['E-Mail', 'email'],
  phone: ['Telefon', 'phone'],
  address: ['Ganze Anschrift', 'words'],
  street: ['Straße', 'words'],
  houseNumber: ['Hausnummer', 'any'],
  postalCode: ['PLZ', 'any'],
  city: ['Ort', 'words'],
  country: ['Land', 'any'],
  guests: ['Personen', 'party'],
  adults: ['Erwachsene', 'party'],
  children: ['Kinder', 'party'],
  infants: ['Kleinkinder', 'party'],
  childAges: ['Alter der Kinder', 'any'],
  total: ['Gesamtpreis', 'amount'],
  rent: ['Miete ohne Endreinigung', 'amount'],
  nightly: ['Preis pro Nacht', 'amount'],
  cleaning: ['Endreinigung (ohne Gesamtpreis)', 'amount'],
  extras: ['Extras (im Gesamtpreis)', 'amount'],
  commission: ['Provision', 'amount'],
  commissionPercent: ['Provision in %', 'any'],
  payout: ['Auszahlung', 'amount'],
  cancellationFee: ['Stornogebühr', 'amount'],
  resortTax: ['Gästebeitrag', 'amount'],
  resortTaxOpen: ['Gästebeitrag offen', 'amount'],
  currency: ['Währung', 'any'],
  paid: ['Bezahlt (ja/nein)', 'flag'],
  paidAmount: ['Bezahlter Betrag', 'amount'],
  paidOn: ['Bezahlt am', 'day'],
  deposit: ['Anzahlung', 'amount'],
  depositPaid: ['Anzahlung erhalten (ja/nein)', 'any'],
  status: ['Status', 'words'],
  cancelled: ['Storniert (ja/nein oder Datum)', 'any'],
  source: ['Quelle', 'words'],
  kind: ['Art der Zeile', 'words'],
  reference: ['Buchungsnummer', 'any'],
  bookedOn: ['Gebucht am', 'day'],
  notes: ['Notizen', 'any'],
  wishes: ['Wünsche', 'any'],
  guestKey: ['Kontaktkennung (eigener Export)', 'any'],
} as const satisfies Record<string, readonly [label: string, shape: Shape]>;

export type Field = keyof typeof FIELDS;

export const NAME_FIELDS = [
  'name',
  'reversedName',
  'lastName',
  'firstName',
  'booker',
  'company',
] as const;

/** The meaning of each column, by its position. */
export type Mapping = readonly (Field | undefined)[];

/** Notes are joined, and children are added up over their age groups. */
export const isRepeatable = (field: Field | undefined): boolean =>
  field === 'notes' || field === 'children';

/** Gives a column a meaning, which another column then loses. */
export const remap = (mapping: Mapping, column: number, field: Field | undefined): Mapping =>
  mapping.map((old, at) => {
    if (at === column) return field;
    return old === field && !isRepeatable(field) ? undefined : old;
  });
