import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addDays, dayOfMonth, monthOf } from '../days/day';
import { formatDay } from '../days/format-day';
import { formatDayLong } from '../days/day-wording';
import { findStay } from './find-stay';

const TODAY = '2027-02-10';
const find = (text, today = TODAY, subject = '') => findStay({ subject, text }, today);
const dates = (stay) => stay && `${stay.checkIn} ${stay.checkOut}`;
const JULY = '2027-07-03 2027-07-10';

describe('the dates of a stay', () => {
  it.each([
    'vom 3. bis 10. Juli',
    'vom 3. bis zum 10. Juli 2027',
    'vom 03.07. - 10.07.27',
    '3.7-10.7',
    '3.-10.7.',
    '03.07.–10.07.2027 wäre schön',
    '3. 7. 2027 bis 10. 7. 2027',
    '3 - 10 Juli',
    'VOM 3.JULI BIS 10.JULI',
    'vom 3. Juli\nbis 10. Juli',
    'vom 3. Jul. bis 10. Jul. 27',
    'vom 3. Juli bis zum 10.',
    'vom dritten bis zum zehnten Juli',
    'von Samstag, den 3. Juli, bis Samstag, den 10. Juli',
    'Sa. 03.07. bis Sa. 10.07.',
    '3.7. (Samstag) bis einschließlich 10.7. (Samstag)',
    'zwischen dem 3. und 10. Juli',
    'Wir möchten im Juli kommen, und zwar vom 3. bis 10.',
    'Anreise: 2027-07-03\nAbreise: 2027-07-10',
    'Von: 03.07.2027\nBis: 10.07.2027',
    'Anreise am 3.7. gegen 16 Uhr, Abreise am 10.7.',
    'Anreise wäre der 3. Juli, Abreise der 10. Juli.',
    'Wir würden am 3. Juli anreisen und am 10. wieder abreisen.',
    'Wir kommen am 3.7. Am 10.7. fahren wir wieder.',
    'Abreise: 10.07.2027\nAnreise: 03.07.2027',
    'Anreise  Abreise\n03.07.2027  10.07.2027',
    'Die Sommerferien sind vom 1.7. bis 11.8. Wir kämen vom 3. bis 10. Juli.',
    'ab 3.7. für eine Woche',
    'eine Woche ab dem 3. Juli',
    'ab dem 3. Juli 7 Nächte',
    'Anreise 03.07.27, sieben Übernachtungen',
    'Anreise: 03.07.2027\nNächte: 7',
    'am 3. Juli für 7 Tage',
    'Wir kommen am 3. Juli und bleiben eine Woche.',
    'vom 3. Juli bis Samstag',
    'July 3-10',
    'from July 3rd to July 10th, 2027',
    'from the 3rd to the 10th of July',
    '3 July 2027 until 10 July 2027',
    'arriving on 3 July and leaving on 10 July',
    'for a week from July 3',
    '03/07/2027 - 10/07/2027',
    '07/03/2027 - 07/10/2027',
    '3. bis 10. Juli 2 Personen',
    '3.7.-10.7. 2 Erwachsene',
    'Letztes Jahr waren wir vom 4. bis 11. August da. Ist vom 3. bis 10. Juli frei?',
    'Wir waren vom 4. bis 11. August da und möchten nun vom 3. bis 10. Juli kommen.',
    'Statt 19.6. bis 26.6. hätten wir gern 3.7. bis 10.7.',
    'Können wir von 19.–26. Juni auf 3.–10. Juli verschieben?',
    'Wir haben vom 19. bis 26. Juni gebucht. Geht auch 3. bis 10. Juli?',
    '19. bis 26. Juni ist ja leider belegt. Wie wäre 3. bis 10. Juli?',
    'Am liebsten 3. bis 10. Juli, alternativ 17. bis 24. Juli.',
    'Vom 1. bis 5. März bin ich nicht erreichbar. Wir möchten vom 3. bis 10. Juli kommen.',
    'Am 09.02.2027 um 10:15 schrieb Gesa <g@example.org>:\n> 5. bis 12. Juni ist frei\n\nLieber 3. bis 10. Juli!',
  ])('are found in %j', (text) => {
    expect(dates(find(text))).toBe(JULY);
  });

  it.each([
    ['28.12. bis 3.1.', '2027-12-28 2028-01-03'],
    ['28.12.-3.1.2028', '2027-12-28 2028-01-03'],
    ['27. Dezember 2027 bis 2. Januar', '2027-12-27 2028-01-02'],
    ['28. bis 3. Januar', '2027-12-28 2028-01-03'],
    ['27.12. bis Neujahr', '2027-12-27 2028-01-01'],
    ['30. Juli – 6. August', '2027-07-30 2027-08-06'],
    ['vom 5. bis 9. Januar', '2028-01-05 2028-01-09'],
    ['nächstes Jahr vom 3. bis 10. Juli', '2028-07-03 2028-07-10'],
    ['Wir planen für 2028. Ist vom 3. bis 10. Juli frei?', '2028-07-03 2028-07-10'],
    ['von Karfreitag bis Ostermontag', '2027-03-26 2027-03-29'],
    ['über Himmelfahrt (6. bis 9. Mai)', '2027-05-06 2027-05-09'],
    ['am Wochenende 15./16.5.', '2027-05-15 2027-05-16'],
    ['eine Nacht vom 14. auf den 15. Mai', '2027-05-14 2027-05-15'],
    ['ab 7. August für 14 Tage', '2027-08-07 2027-08-21'],
    ['Guten Morgen! Geht es ab morgen für zwei Nächte?', '2027-02-11 2027-02-13'],
    ['kommenden Freitag bis Sonntag', '2027-02-12 2027-02-14'],
    ['8/21/2027 to 8/28/2027', '2027-08-21 2027-08-28'],
    ['Aug 28 - Sept 4', '2027-08-28 2027-09-04'],
  ])('in %j are %s', (text, expected) => {
    expect(dates(find(text))).toBe(expected);
  });

  it.each([
    'Ich habe am 09.02.2027 die Anzahlung von 199,50 € überwiesen.',
    'Ich überweise heute, es kann 2 Tage dauern.',
    'Erreichbar von 9.10 - 12.10 Uhr unter Tel. 04931 12-14.',
    'Die Anzahlung vom 05.02. ist überwiesen. Rest bis 01.06.',
    'Unser Budget: 80.10 - 90.10 €',
    'Wir kommen am 3. Juli gegen 15.10 Uhr an.',
    'Irgendwann im Juli für eine Woche, vielleicht über Silvester für 5 Nächte.',
    'Wir waren vom 3. bis 10. Januar bei Ihnen und vermissen eine Jacke.',
    'Danke für die schönen Tage vom 1. bis 7. Februar!',
    'Rechnung für 03.07.2026 bis 10.07.2026',
    'Leider müssen wir die Buchung vom 3. bis 10. Juli stornieren.',
    'Das Angebot ist vom 1. bis 14. März gültig.',
    'vom 30. bis 31. Februar',
    'Danke!\n\n> vom 3. bis 10. Juli ist frei',
    'Danke!\n\nVon: Gesa <g@example.org>\nGesendet: Montag\nBetreff: Angebot\n\n3. bis 10. Juli ist frei',
    'Danke!\n\nAm Di., 9. Feb. 2027 um 10:15 Uhr schrieb Gesa <\ng@example.org>:\n\n3. bis 10. Juli ist frei',
    'Danke!\n\n-------- Original-Nachricht --------\n3. bis 10. Juli ist frei',
    'Danke!\n-- \nPraxis Mustermann, Urlaub 3. bis 10. Juli',
  ])('are not found in %j', (text) => {
    expect(find(text)).toBeUndefined();
  });

  it('are taken from the subject, unless it is that of an answer', () => {
    expect(dates(find('Ist noch frei?', TODAY, 'Anfrage 3.7.-10.7.'))).toBe(JULY);
    expect(find('Danke!', TODAY, 'AW: Anfrage 3.7.-10.7.')).toBeUndefined();
  });

  it('come back as they were written, in each usual spelling', () => {
    const short = (day) => `${dayOfMonth(day)}.${monthOf(day)}.`;
    const noYear = (day) => formatDayLong(day).slice(0, -5);
    const spelling = fc.constantFrom(formatDay, formatDayLong, short, noYear, String);
    const numbers = [fc.nat(1500), fc.nat(330), fc.integer({ min: 1, max: 28 })] as const;
    const link = fc.constantFrom(' bis ', ' – ', '-', ' bis zum ');
    fc.assert(
      fc.property(spelling, link, ...numbers, (write, between, offset, ahead, nights) => {
        const today = addDays(TODAY, offset);
        const [checkIn, checkOut] = [addDays(today, ahead), addDays(today, ahead + nights)];
        const stay = find(`Ist vom ${write(checkIn)}${between}${write(checkOut)} frei?`, today);
        expect(stay).toMatchObject({ checkIn, checkOut });
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('the party', () => {
  it.each([
    ['zu dritt', 3, []],
    ['für 2 Pers.', 2, []],
    ['vier Personen', 4, []],
    ['Personen: 3', 3, []],
    ['Anzahl Erwachsene\n2\n\nAnzahl Kinder\n1\n\nAlter der Kinder\n7', 3, [7]],
    ['Ich (61) und meine Frau (59)', 2, []],
    ['Erwachsene 2\nKinder 1', 3, []],
    ['for myself and my two kids', 3, []],
    ['Anzahl der Gäste: 2', 2, []],
    ['Erwachsene: 2\nKinder: 1\nHaustiere: 0', 3, []],
    ['Erwachsene: 2, Kinder: 0', 2, []],
    ['Gäste: 2 Erwachsene, 1 Kind', 3, []],
    ['2 Erw. + 1 Kind (5 J.)', 3, [5]],
    ['2 Erwachsene und 2 Kinder (6 und 9 Jahre)', 4, [6, 9]],
    ['zwei Erwachsene, ein Kind im Alter von 7 Jahren und ein Baby (8 Monate)', 4, [7, 0]],
    ['4 Personen, davon 2 Kinder', 4, []],
    ['3 Personen (2 Erwachsene, 1 Kind)', 3, []],
    ['2 Personen und 1 Kind', 3, []],
    ['zu zweit mit Baby', 3, []],
    ['zu viert mit zwei Kindern', 4, []],
    ['zu zweit mit einem Hund', 2, []],
    ['meine Frau und ich', 2, []],
    ['mein Mann, unsere 5-jährige Tochter und ich', 3, [5]],
    ['meine Frau und ich mit unseren beiden Kindern (4, 11)', 4, [4, 11]],
    ['ich komme mit meinem Sohn (12)', 2, [12]],
    ['2 Erwachsene mit Zwillingen', 4, []],
    ['2 Erwachsene, 1 Kind. Unsere Tochter braucht ein Kinderbett.', 3, []],
    ['2 Erwachsene, keine Kinder. Gibt es einen Kinderstuhl?', 2, []],
    ['Wir sind ein Ehepaar aus Köln', 2, []],
    ['ich reise allein', 1, []],
    ['eine dreiköpfige Familie', 3, []],
    ['statt 2 Personen nun 3 Personen', 3, []],
    ['2 adults and 2 children aged 3 and 8', 4, [3, 8]],
    ['my wife and I', 2, []],
    ['a family of four', 4, []],
    ['Was kostet es pro Person?', undefined, []],
  ])('%j is %s with ages %j', (words, guests, childAges) => {
    expect(find(`Vom 3. bis 10. Juli.\n${words}`)).toMatchObject({ guests, childAges });
  });
});
