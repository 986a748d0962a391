import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { addDays } from '../days/day';
import { readFeed } from './read-feed';

const event = (lines) => `BEGIN:VEVENT\n${lines.replaceAll(' | ', '\n')}\nEND:VEVENT\n`;
const calendar = (...parts) => `BEGIN:VCALENDAR\n${parts.join('')}END:VCALENDAR\n`;
/** By default with time to spare, so that a busy machine changes no result. */
const read = (file, allowedMs = 60_000) => readFeed(Buffer.from(file), '2028-01-01', allowedMs);
const ranges = (...parts) => {
  const result = read(calendar(...parts));
  return result.ok
    ? result.value.events
        .map(({ checkIn, checkOut }) => `${checkIn}/${checkOut}`.replaceAll('2027-', ''))
        .join(' ')
    : result.message;
};

describe('times', () => {
  test.each([
    ['DTSTART:20270703 | DTEND:20270710', '07-03/07-10'],
    ['DTSTART;VALUE=DATE:2027-07-03 | DTEND;VALUE=DATE:2027-07-10', '07-03/07-10'],
    ['DTSTART;TZID=Asia/Tokyo;VALUE=DATE:20270703', '07-03/07-04'],
    ['DTSTART;VALUE=DATE:20270703 | DTEND;VALUE=DATE:20270701', '07-03/07-04'],
    ['DTSTART;VALUE=DATE:20270703 | DURATION:PT48H', '07-03/07-05'],
    ['DTSTART:20270703T233000 | DTEND:20270710T003000', '07-03/07-10'],
    ['DTSTART:20270703T200000-0400 | DTEND:20270710T1000', '07-04/07-10'],
    ['DTSTART:20270703T000000 | DTEND:20270703T235959', '07-03/07-04'],
    ['DTSTART:20270703T090000 | DTEND:20270703T170000', ''],
    ['DTSTART:20270703T090000Z', ''],
    ['DTSTART:20270703 | DURATION:P999999W', '07-03/9999-12-30'],
    ['DTSTART;TZID=America/New_York:20270703T190000 | DURATION:P2D', '07-04/07-06'],
    [
      'DTSTART;TZID="/mozilla.org/20070129_1/Asia/Tokyo":20270703T060000 | DURATION:P1D',
      '07-02/07-03',
    ],
    ['DTSTART;TZID=Pacific Standard Time:20270703T160000 | DURATION:P1D', '07-04/07-05'],
    ['DTSTART;TZID=GMT Standard Time:20270703T223000 | DURATION:P1D', '07-03/07-04'],
    ['DTSTART;TZID=Romance Standard Time:20270703T233000 | DURATION:P1D', '07-03/07-04'],
    ['DTSTART;TZID=(UTC+01:00) Amsterdam, Berlin:20270703T233000 | DURATION:P1D', '07-03/07-04'],
    ['DTSTART;TZID="tzone://Microsoft/Utc":20270703T223000 | DURATION:P1D', '07-04/07-05'],
    ['DTSTART;TZID=UTC:20270703T223000 | DURATION:P1D', '07-04/07-05'],
    ['DTSTART;TZID=UTC+01:20270703T233000 | DURATION:P1D', '07-04/07-05'],
    ['DTSTART;TZID=UTC-5:2027-07-03T18:00:00 | DURATION:P1D', '07-04/07-05'],
    ['DTSTART;TZID=GMT+0530;VALUE=DATE-TIME:20270704T032900 | DURATION:P1D', '07-03/07-04'],
    ['DTSTART;VALUE=DATE-TIME;TZID=+05:30:20270704T032900 | DURATION:P1D', '07-03/07-04'],
    ['DTSTART;TZID=tzone://Microsoft/Utc:20270703T223000 | DURATION:P1D', '07-04/07-05'],
    ['DTSTART;TZID=GMT-03:00:20270703T200000 | DURATION:P1D', '07-04/07-05'],
    ['DTSTART;TZID=Europe/Berlin:20271030T000000 | DURATION:P2D', '10-30/11-01'],
    ['DTSTART;TZID=Europe/Berlin:20271030T000000 | DURATION:PT48H', '10-30/10-31'],
    [
      'DTSTART;TZID=Asia/Tokyo:20270703T000000 | DURATION:P1D | X-MICROSOFT-CDO-ALLDAYEVENT:TRUE',
      '07-03/07-04',
    ],
  ])('%s holds %j', (lines, expected) => {
    expect(ranges(event(lines))).toBe(expected);
  });

  test('a zone that only the file defines is followed', () => {
    const zone = `BEGIN:VTIMEZONE\nTZID:Eigene\nBEGIN:STANDARD\nDTSTART:19700101T000000\nTZOFFSETFROM:-0800\nTZOFFSETTO:-0800\nEND:STANDARD\nEND:VTIMEZONE\n`;
    expect(ranges(event('DTSTART;TZID=Eigene:20270703T160000 | DURATION:P1D'), zone)).toBe(
      '07-04/07-05',
    );
  });
});

describe('series', () => {
  const WEEKEND = 'UID:a | DTSTART;VALUE=DATE:20270702 | DTEND;VALUE=DATE:20270704';
  const THRICE = `${WEEKEND} | RRULE:FREQ=WEEKLY;COUNT=3`;

  test.each([
    [THRICE, '07-02/07-04 07-09/07-11 07-16/07-18'],
    [`${THRICE} | EXDATE;VALUE=DATE:20270702,20270716`, '07-09/07-11'],
    [`${THRICE} | EXDATE:20270708T220000Z | EXDATE:20270716`, '07-02/07-04'],
    [`${WEEKEND} | RRULE:FREQ=WEEKLY;INTERVAL=2;UNTIL=20270716`, '07-02/07-04 07-16/07-18'],
    [`${WEEKEND} | RRULE:FREQ=WEEKLY;UNTIL=20270708T215959Z;`, '07-02/07-04'],
    [`${WEEKEND} | RRULE:FREQ=MONTHLY;BYDAY=1FR;COUNT=2`, '07-02/07-04 08-06/08-08'],
    [`${WEEKEND} | RRULE:FREQ=MONTHLY;INTERVAL=4`, '07-02/07-04 11-02/11-04'],
    [`${WEEKEND} | RRULE:FREQ=YEARLY;COUNT=2`, '07-02/07-04 2028-07-02/2028-07-04'],
    [`${WEEKEND} | RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30`, '07-02/07-04'],
    [`${WEEKEND} | RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30;BYDAY=MO,TU,WE`, '07-02/07-04'],
    [`${WEEKEND} | RDATE;VALUE=DATE:20270801`, '07-02/07-04 08-01/08-03'],
    [`${WEEKEND} | RDATE;VALUE=PERIOD:20270801T140000Z/P5D`, '07-02/07-04 08-01/08-06'],
    [
      'DTSTART;TZID=Europe/Berlin:20271023T000000 | DTEND;TZID=Europe/Berlin:20271025T000000 | RRULE:FREQ=WEEKLY;COUNT=3 | EXDATE:20271105T230000Z',
      '10-23/10-25 10-30/11-01',
    ],
  ])('%s holds %s', (lines, expected) => {
    expect(ranges(event(lines))).toBe(expected);
  });

  test.each([
    [
      'RECURRENCE-ID:20270709 | DTSTART:20270710 | DTEND:20270713',
      '07-02/07-04 07-10/07-13 07-16/07-18',
    ],
    ['RECURRENCE-ID:20270709 | STATUS:CANCELLED', '07-02/07-04 07-16/07-18'],
    [
      'RECURRENCE-ID;RANGE=THISANDFUTURE:20270709 | DTSTART:20270710',
      '07-02/07-04 07-10/07-11 07-17/07-18',
    ],
    ['SEQUENCE:1 | DTSTART:20270801', '08-01/08-02'],
    ['SEQUENCE:1 | DTSTART:20270702 | STATUS:CANCELLED', ''],
    ['DTSTART:20270801', '07-02/07-04 07-09/07-11 07-16/07-18 08-01/08-02'],
  ])('a second event of the same UID with %s leaves %j', (lines, expected) => {
    expect(ranges(event(`UID:a | ${lines}`), event(THRICE))).toBe(expected);
  });
});

test('markers hold no night, but a stay that merely sounds like one does', () => {
  expect(
    ranges(
      event('DTSTART:20270703 | DTEND:20270710 | SUMMARY:Check-in ab 16 Uhr'),
      event('DTSTART:20270703 | SUMMARY:Anreise Mustermann'),
      event('DTSTART:20270710 | SUMMARY:CHECKOUT Mustermann'),
      event('DTSTART:20270703 | SUMMARY:Mustermann - Check-in'),
      event('DTSTART:20270710 | SUMMARY:Mustermann (Abreise)'),
      event('DTSTART:20270710 | SUMMARY:Musterkind, Abreise um 8 Uhr'),
      event('DTSTART:20270801 | SUMMARY:Anreise Musterfrau'),
    ),
  ).toBe('07-03/07-10 07-10/07-11 08-01/08-02');
});

test.each([
  ['Airbnb Inc', 'Airbnb (Not available)', 'BLOCK'],
  ['Airbnb Inc', 'Not available', 'BLOCK'],
  ['Airbnb Inc', 'Reserved', 'RESERVATION'],
  ['HomeAway.com', 'Geblockt', 'BLOCK'],
  ['HomeAway.com', 'Reserviert - Blocked', 'RESERVATION'],
  ['admin.booking.com', 'Blocked', 'UNLABELLED'],
  ['Beispiel', 'CLOSED - Not available', 'UNLABELLED'],
  ['Beispiel', 'Not available', 'UNLABELLED'],
])('from %s, "%s" is %s', (producer, summary, kind) => {
  const file = calendar(`PRODID:${producer}\n`, event(`DTSTART:20270703 | SUMMARY:${summary}`));
  expect(read(file).value.events[0].kind).toBe(kind);
});

describe('files', () => {
  const FILE = calendar(
    event('UID:a | DTSTART:20270703 | SUMMARY:Müßig\\, 5 € | a line that is none'),
    event('UID:b | DTSTART:20270801'),
  );

  test.each([
    ['Windows-1252', iconv.encode(FILE, 'windows-1252')],
    ['UTF-16', iconv.encode(FILE, 'utf-16')],
    ['UTF-16 big-endian without a mark', iconv.encode(FILE, 'utf-16be')],
    ['carriage returns alone', FILE.replaceAll('\n', '\r')],
    ['blank lines', `\n${FILE.replaceAll('\n', ' \r\n\r\n')}`],
    ['a comment after its end', `${FILE}<!-- cached -->`],
  ])('one with %s reads the same', (_, file) => {
    expect(read(file)).toEqual(read(FILE));
    expect(read(file).value.events[0].summary).toBe('Müßig, 5 €');
  });

  test('folded at any byte, a file reads the same', () => {
    const bytes = Buffer.from(FILE);
    fc.assert(
      fc.property(fc.integer({ min: 1, max: bytes.length - 1 }), (at) => {
        const folded = [bytes.subarray(0, at), Buffer.from('\r\n '), bytes.subarray(at)];
        expect(read(Buffer.concat(folded))).toEqual(read(FILE));
      }),
      { seed: 1 },
    );
  });

  test('cut off anywhere, a file is refused', () => {
    for (let length = 0; length < FILE.trimEnd().length; length++) {
      expect(read(FILE.slice(0, length)).ok).toBe(false);
    }
  });

  test.each([
    [`<html><pre>\n${FILE}</pre></html>`, 'Webseite'],
    ['{"error":"rate limit"}', 'kein Kalender'],
    [FILE.replace('END:VEVENT\n', ''), 'unvollständig'],
    [calendar(event('DTSTART:20270231')), 'unlesbare Zeitangabe: „20270231“'],
    [calendar(event('DTEND:20270703')), 'ohne Beginn'],
    [calendar(event('DTSTART:20270703 | RRULE:FREQ=SOMETIMES')), 'fehlerhaft'],
    [calendar(event('DTSTART:20270703T100000 | RRULE:FREQ=SECONDLY')), 'zu lange Terminserien'],
    [calendar(event('DTSTART:20270703').repeat(5001)), 'mehr als 5.000'],
    [calendar(event('DTSTART:20270703 | RRULE:FREQ=DAILY;COUNT=5001')), 'mehr als 5.000'],
  ])('broken file %# is refused with its cause', (file, cause) => {
    expect(read(file).message).toContain(cause);
  });
});

describe('the work for one file is bounded', () => {
  const days = (count) =>
    Array.from({ length: count }, (_, n) => addDays('2024-01-01', n).replaceAll('-', ''));
  const DAILY = 'UID:a | DTSTART;TZID=Europe/Berlin:20240101T150000 | DURATION:P1D';
  const zoneWith = (rule) =>
    `BEGIN:VTIMEZONE\nTZID:Eigene\nBEGIN:STANDARD\nDTSTART:16010101T000000\nRRULE:${rule}\nTZOFFSETFROM:+0100\nTZOFFSETTO:+0100\nEND:STANDARD\nEND:VTIMEZONE\n` +
    event('DTSTART;TZID=Eigene:20270703T160000 | DURATION:P1D');

  test.each([
    ['a huge interval', `${DAILY} | RRULE:FREQ=DAILY;INTERVAL=999999999`, 'Terminserien'],
    [
      'a huge interval in hours',
      `${DAILY} | RRULE:FREQ=HOURLY;INTERVAL=1${'0'.repeat(30)}`,
      'Terminserien',
    ],
    ['50,000 exceptions', `${DAILY}${' | EXDATE:20240102T000000'.repeat(50_000)}`, 'Ausnahmen'],
    ['50,000 reminders', DAILY + ' | BEGIN:VALARM | END:VALARM'.repeat(50_000), 'zu viele'],
    ['50,000 dates in a line', `${DAILY} | RDATE:${'20240102,'.repeat(50_000)}`, 'Ausnahmen'],
    [
      'a zone per date',
      DAILY +
        days(101)
          .map((day) => ` | RDATE;TZID=${day}/Asia/Tokyo:${day}`)
          .join(''),
      'Zeitzonen',
    ],
  ])('an event with %s is refused with its cause', (_, lines, cause) => {
    expect(read(calendar(event(lines))).message).toContain(cause);
  });

  test.each([
    [
      'a zone that has changed daily for centuries',
      zoneWith('FREQ=YEARLY;BYDAY=MO,TU,WE,TH,FR,SA,SU'),
    ],
    [
      'a zone whose rule only sounds yearly',
      zoneWith('FREQ=YEARLY;FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30'),
    ],
    [
      'a rule that the library never leaves',
      event('DTSTART:20270201 | RRULE:FREQ=MONTHLY;INTERVAL=4800;BYDAY=5MO'),
    ],
  ])('%s is stopped when its time is up, and the next file is read', (_, content) => {
    expect(read(calendar(content), 50).message).toContain('zu lange dauert');
    expect(ranges(event('DTSTART:20270703'))).toBe('07-03/07-04');
  });

  test('a long series with a long text, of which every second date is changed, is read', () => {
    const series = `${DAILY} | RRULE:FREQ=DAILY;COUNT=1000 | DESCRIPTION:${'x'.repeat(1_000_000)}`;
    const changes = days(1000)
      .filter((_, n) => n % 2)
      .map((day) => event(`UID:a | RECURRENCE-ID:${day}T150000 | STATUS:CANCELLED`));
    expect(read(calendar(event(series), ...changes)).value.events).toHaveLength(500);
  });
});
