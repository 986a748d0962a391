import { expect, test } from 'vitest';
import { readStayNote, writeStayNote } from './stay-in-note';

const july = { checkInDate: '2027-07-03', checkOutDate: '2027-07-10' };

test.each([
  ['Anreise: 2027-07-03\nAbreise: 2027-07-10\nGäste: 3', { ...july, guestCount: 3 }],
  ['Anreise: 03.07.2027, Abreise: 10.07.2027', { ...july, guestCount: 2 }],
  ['ANREISE 3.7.27  abreise:10.7.27 gaeste 1', { ...july, guestCount: 1 }],
  ['Anreise am Sa., 3. Juli 2027, Abreisetag: 10. 7. 2027, 3 Gäste', { ...july, guestCount: 3 }],
  ['Anreise: 3.7.2027', { checkInDate: '2027-07-03', guestCount: 2 }],
  ['Gäste: 4', { guestCount: 4 }],
  ['Anreise: 31.02.2027', undefined],
  ['Anreise: 3.7. 15:00 Uhr', undefined],
  ['Ruft morgen wegen der Anreise zurück.', undefined],
])('the note %j asks for %j', (note, stay) => expect(readStayNote(note)).toEqual(stay));

test('the first note reads back as the stay that it was written from', () => {
  const stay = { ...july, guestCount: 10 };
  expect(readStayNote(writeStayNote(stay, 'Mit 2 Rädern'))).toEqual(stay);
});

test('with nothing filled in there is no first note', () => {
  expect(writeStayNote({ guestCount: null }, null)).toBe('');
});
