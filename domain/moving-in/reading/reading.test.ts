import { expect, test } from 'vitest';
import { remap } from './fields';
import { guessSheets } from './guess-sheets';
import { splitName } from './names';
import { likelySource, mappingProblem, readEntries } from './read-entries';

const sheetOf = async (text) => (await guessSheets(new Blob([text])))[0];

async function read(text, answers = {}) {
  const { table, mapping } = await sheetOf(text);
  return readEntries(table, mapping, 'liste.csv', answers);
}

/** A stay in July with these further columns. */
const stayWith = async (headings, cells) =>
  (await read(`Name;von;bis;${headings}\nEva Muster;3.7.27;10.7.27;${cells}`)).entries[0];

test.each([
  ['Müller, Jörg', 'Jörg', 'Müller'],
  ['Lena Marie Muster-Schön', 'Lena Marie', 'Muster-Schön'],
  ['Anouk van der Voorbeeld', 'Anouk', 'van der Voorbeeld'],
  ['Fam. Janssen (mit Baby)', '', 'Janssen'],
  ['Herr und Frau de Vries', '', 'de Vries'],
  ['Janssen, Familie', '', 'Janssen'],
  ['Tom und Eva Sample', 'Tom und Eva', 'Sample'],
  ['Tom Sample, Eva Muster', 'Tom', 'Sample'],
  ['Yves Muster-Le Roux', 'Yves', 'Muster-Le Roux'],
  ['Jan Muster mit Familie', 'Jan', 'Muster'],
  ['Jan Muster jun.', 'Jan', 'Muster'],
  ['Muster Bau GmbH', '', 'Muster Bau GmbH'],
  ['JANSSEN Heike', 'Heike', 'JANSSEN'],
  ['Frauke Herrmann', 'Frauke', 'Herrmann'],
])('"%s" is %j %j', (text, firstName, lastName) => {
  expect(splitName(text)).toEqual({ firstName, lastName });
});

test('a date that nothing settles gets a question, and the answer holds for the file', async () => {
  const file = 'Name;From;To\nA Sample;01/02/2027;01/03/2027';
  expect((await read(file)).questions).toEqual([{ about: 'dayOrder', example: '01/02/2027' }]);
  expect((await read(file, { dayOrder: 'monthFirst' })).entries[0].stay).toMatchObject({
    checkInDate: '2027-01-02',
    checkOutDate: '2027-01-03',
  });
});

test('the nights settle whether the day or the month comes first', async () => {
  const { questions, entries } = await read(
    'Name;From;To;Nights\nA Sample;01/02/2027;01/03/2027;28',
  );
  expect([questions, entries[0].stay.checkInDate]).toEqual([[], '2027-02-01']);
});

test('an amount that no other cell settles gets a question', async () => {
  const file = 'Name;von;bis;Preis\nMuster;3.7.27;10.7.27;1.250';
  expect((await read(file)).questions).toEqual([{ about: 'decimalMark', example: '1.250' }]);
  expect((await read(file, { decimalMark: ',' })).entries[0].stay.price).toBe(1250);
});

test.each([
  ['Preis;Auszahlung', '500;425', { price: 500, commission: 75 }],
  ['Auszahlung;Servicegebühr', '425;-75', { price: 500, commission: 75 }],
  ['Einkünfte', '425', { price: 425, commission: 0 }],
  ['Preis;Provision', '500;15 %', { commission: 75 }],
  ['Preis pro Nacht;Endreinigung', '70;50', { price: 540 }],
  ['Preis;Provision;Status', '500;75;storniert', { status: 'CANCELLED', commission: undefined }],
  ['Preis;Status', '500;bezahlt', { status: 'CONFIRMED', isPaid: true }],
  ['Preis;Status', '500;nicht bezahlt', { status: 'CONFIRMED', isPaid: false }],
  ['Preis;Anzahlung;Status', '500;100;angezahlt', { isPaid: false, paid: 100 }],
  ['Preis;Anzahlung;Anzahlung erledigt', '500;100;Nein', { paid: undefined }],
  ['Preis;bezahlt am', '500;1.6.27', { isPaid: true, paidOn: '2027-06-01' }],
  ['Preis;Bezahlt', '500;120,50', { isPaid: false, paid: 120.5 }],
  ['Miete;Endreinigung', '490;50', { price: 540 }],
  ['Miete inkl. Endreinigung;Endreinigung', '540;50', { price: 540 }],
  ['Preis;Betrag', '70;490', { price: 490 }],
  ['Preis;Summe', '490;540', { price: 540 }],
  ['Übernachtungspreis;zu zahlen', '490;540', { price: 540 }],
  ['Preis', '490,00 € (bar)', { price: 490 }],
  ['Einkünfte;Status', '-50;storniert', { status: 'CANCELLED' }],
  ['Notiz', 'wegen Krankheit storniert', { status: 'CANCELLED' }],
  ['Status;Notiz', 'offen;abgesagt', { status: 'CANCELLED' }],
  ['Notiz', 'Storno bis 1.5. kostenlos', { status: 'CONFIRMED' }],
  ['Stornierbar', 'ja', { status: 'CONFIRMED' }],
  ['Storno', '0,00 €', { status: 'CONFIRMED' }],
  ['Belegt mit', '3 Personen', { numberOfGuests: 3 }],
  ['Erw.;Kinder bis 14;Kinder ab 15', '2;1;1', { numberOfGuests: 4 }],
  [
    'Preis pro Woche;Preis nach Rabatt;Provision (15 %)',
    '600;500;75',
    { price: 500, commission: 75 },
  ],
  ['Status', 'zurückgetreten', { status: 'CANCELLED' }],
  ['Status', 'Anfrage', { status: 'PENDING' }],
  ['Status', 'reserviert', { status: 'CONFIRMED' }],
  ['Quelle', 'FeWo-direkt', { source: 'BOOKING_PLATFORM', notes: 'Gebucht über: FeWo-direkt' }],
  ['Quelle', 'Direct booking', { source: 'DIRECT' }],
  ['Personen', '2 Erw., 1 Kind (7), 1 Hund', { numberOfGuests: 3 }],
  ['Personen', 'Fünf', { numberOfGuests: 5 }],
  ['Personen', 'zwei Erwachsene und ein Kind', { numberOfGuests: 3 }],
  ['Personen', '2 und ein Babybett', { numberOfGuests: 2 }],
])('"%s" with "%s" gives %j', async (headings, cells, stay) => {
  expect((await stayWith(headings, cells)).stay).toMatchObject(stay);
});

test.each([
  ['Probe;31.6.27;3.7.27;1', 'Anreise: „31.6.27“ ist kein gültiges Datum.'],
  ['Probe;1.6.;3.6.;1', 'Anreise: „1.6.“ ist ohne Jahr.'],
  ['Probe;1.6.27;;1', 'Die Abreise fehlt.'],
  ['Probe;1.6.27;3.6.27;$200', 'Gesamtpreis: „$200“ ist kein Betrag in Euro.'],
  ['Probe;1.6.27;3.6.27;-200', '„Preis“ darf nicht negativ sein.'],
  ['Probe;1.6.27;3.6.27;200;50', expect.stringContaining('mehr Spalten')],
  ['Eigennutzung;1.6.27;3.6.27;', expect.stringContaining('Sperrzeit')],
])('the row "%s" is unreadable, and says why', async (row, problem) => {
  const { entries } = await read(`Name;von;bis;Preis\nMuster;3.7.27;10.7.27;500\n${row}`);
  expect(entries).toMatchObject([{ stay: { price: 500 } }, { line: 3, problem }]);
});

test.each([
  ['Preis', '80', 'pro Nacht'],
  ['Notiz', 'Frühstück storniert', 'erwähnt eine Stornierung'],
])('"%s" with "%s" is a firm stay with a hint', async (heading, cell, hint) => {
  expect(await stayWith(heading, cell)).toMatchObject({
    stay: { status: 'CONFIRMED' },
    hints: [expect.stringContaining(hint)],
  });
});

test('a party that cannot be counted gets a hint', async () => {
  const { entries } = await read(
    'Name;von;bis;Personen\nA;1.7.27;3.7.27;2\nB;3.7.27;5.7.27;3\nC;5.7.27;8.7.27;Familie',
  );
  expect(entries.map(({ hints }) => hints)).toEqual([
    [],
    [],
    [expect.stringContaining('„Familie“')],
  ]);
});

test.each(['3.7.27 / 10.7.27', '3.7.27 bis 10.7.27 (7 Nächte)'])(
  '"%s" is a stay',
  async (period) => {
    const { entries } = await read(`Name;Anreise / Abreise\nMuster;${period}`);
    expect(entries[0].stay).toMatchObject({
      checkInDate: '2027-07-03',
      checkOutDate: '2027-07-10',
    });
  },
);

test('an address is taken apart, and a detail that is none goes to the notes', async () => {
  const { guest, hints } = await stayWith(
    'Adresse;Telefon;E-Mail',
    'Musterweg 3, 1067 Dresden, DE;1710000000;eva@example',
  );
  expect(guest).toMatchObject({
    ...{ street: 'Musterweg 3', postalCode: '01067', city: 'Dresden', country: 'Deutschland' },
    ...{ phone: '01710000000', email: undefined, notes: hints[0] },
  });
});

test('the instalments of a long stay are one stay, and a payout is none', async () => {
  const file = `Type,Confirmation code,Start date,Nights,Guest,Service fee,Gross earnings
Payout,,,,,,
Reservation,HMTEST000A,2027-01-05,40,Tom Sample,60.00,2000.00
Adjustment,HMTEST000A,2027-01-05,40,Tom Sample,,-20.00
Reservation,HMTEST000A,2027-01-05,40,Tom Sample,20.10,670.20`;
  expect(await read(file)).toMatchObject({
    entries: [{ stay: { checkOutDate: '2027-02-14', price: 2670.2, commission: 80.1 } }],
    skippedLines: [2, 4, 5],
  });
  const { table, mapping } = await sheetOf(file);
  expect(likelySource(table, mapping, 'export.csv')).toBe('AIRBNB');
});

test('a corrected column takes its meaning from the one that had it', async () => {
  const { mapping } = await sheetOf('Name;Anreise;Abreise\nMuster;3.7.27;10.7.27');
  expect(mappingProblem(mapping)).toBeUndefined();
  expect(remap(mapping, 2, 'checkIn')).toEqual(['name', undefined, 'checkIn']);
  expect(mappingProblem(remap(mapping, 2, 'checkIn'))).toContain('Abreise');
});

test('a name under an unknown heading is found, and the apartment’s is never taken for it', async () => {
  const { mapping } = await sheetOf(
    'Haus;von;bis;Naam\nDüne;3.7.27;5.7.27;Eva\nDüne;5.7.27;9.7.27;Tom',
  );
  expect(mapping).toEqual([undefined, 'checkIn', 'checkOut', 'name']);
});
