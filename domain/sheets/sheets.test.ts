import { utils, write } from '@e965/xlsx';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { toCsv } from '../exports/csv';
import { readAmountColumn } from './amount-column';
import { readDayColumn } from './day-column';
import { readSheets } from './read-file';
import { findTable } from './table';

const sheetIn = async (content) => (await readSheets(new Blob([content])))[0];
const cellsIn = async (content) => (await sheetIn(content)).rows.map(({ cells }) => cells);
const known = (words) => ['name', 'preis', 'gaeste'].find((word) => words.startsWith(word));

function workbook(rows, bookType, date1904 = false) {
  const book = utils.book_new(utils.aoa_to_sheet(rows), 'Belegung');
  book.Workbook = { WBProps: { date1904 } };
  return write(book, { type: 'buffer', bookType });
}

describe('a text file', () => {
  test.each([
    ['utf8', false],
    ['utf8', true],
    ['utf16le', true],
    ['utf16be', true],
    ['win1252', false],
  ])('in %s (mark: %s) keeps its umlauts and euros, however short', async (encoding, addBOM) => {
    for (const text of ['Grüße', 'Name;Öz', 'Preis;5 €']) {
      expect(await cellsIn(iconv.encode(text, encoding, { addBOM }))).toEqual([text.split(';')]);
    }
  });

  test('keeps an umlaut that first appears far down', async () => {
    const text = `${`${'x'.repeat(300)};1\n`.repeat(1000)}Jörg;3 €`;
    expect((await cellsIn(iconv.encode(text, 'win1252'))).at(-1)).toEqual(['Jörg', '3 €']);
  });

  test.each([
    'Liste\r\n\r\nName;Preis\r\nMüller, Jörg;1,50\r\n',
    'Liste\n,\nName, Preis\n"Müller, Jörg", "1,50"',
    'Liste\r\rName\tPreis\r Müller, Jörg \t1,50\r\t\r',
    'Liste\n\nName|Preis\r\nMüller, Jörg|1,50',
  ])('%j has its separator found, and its rows numbered as Excel does', async (text) => {
    expect(findTable(await sheetIn(text), known)).toEqual({
      titles: [{ line: 1, cells: ['Liste'] }],
      headings: ['Name', 'Preis'],
      rows: [{ line: 4, cells: ['Müller, Jörg', '1,50'] }],
    });
  });

  test('is taken apart where Excel has saved each line as one cell', async () => {
    expect(await cellsIn('a,b,c,d,e\r\n"1,""Müller, Jörg"",3,4,5"\r\n')).toEqual([
      ['a', 'b', 'c', 'd', 'e'],
      ['1', 'Müller, Jörg', '3', '4', '5'],
    ]);
  });

  test('keeps empty cells between tabs', async () => {
    expect(await cellsIn('a\tb\tc\n\t\t3\n1\t\t3')).toEqual([
      ['a', 'b', 'c'],
      ['', '', '3'],
      ['1', '', '3'],
    ]);
  });

  test('of our own export gives back the texts that were guarded from Excel', async () => {
    const texts = ['=1+1', '+49 171', '01067', '- spät;\n"sehr"', "'t Hart"];
    const csv = toCsv({ Text: (text) => text, Zahl: () => 1 }, texts);
    expect((await cellsIn(csv)).slice(1).map(([text]) => text)).toEqual(texts);
  });

  test('has its header found below a title with a known word, and not read twice', async () => {
    const sheet = await sheetIn('Gästeliste;\nNAME;Preis\nA;1\nName;Preis\nB;2');
    expect(findTable(sheet, known).rows.map(({ line }) => line)).toEqual([3, 5]);
  });
});

test.each([
  ['xlsx', 46571, false],
  ['xlsx', 45109, true],
  ['biff8', 46571, false],
])('a workbook (%s, day %d) gives days, numbers and text', async (type, serial, date1904) => {
  const row = [{ t: 'n', v: serial, z: 'dd.mm.yyyy' }, 1.234, { t: 'n', v: 1067, z: '00000' }];
  expect(await sheetIn(workbook([[], [' Jörg '], row], type, date1904))).toEqual({
    name: 'Belegung',
    rows: [
      { line: 2, cells: ['Jörg', '', ''] },
      { line: 3, cells: ['2027-07-03', 1.234, '01067'] },
    ],
  });
});

test.each([
  ['größer als 10 MB', new Uint8Array(10 * 2 ** 20 + 1)],
  ['mehr als 10.000 Zeilen', 'a;1\n'.repeat(10_051)],
  ['leer', ''],
  ['leer', ';;\n\n'],
  ['keine Tabelle', Buffer.from('89504e470d0a1a0a0000000d49484452'.padEnd(200, '0'), 'hex')],
  ['beschädigt', workbook([['a']], 'xlsx').subarray(0, 500)],
  ['Zeile 2 wird ein Anführungszeichen', 'a;b\n1;"2\n3;4'],
  ['Zeile 2 wird ein Anführungszeichen', 'a;b;c\n1;"x;2\n3;y "z";4'],
  ['Umlaute', iconv.encode('Name;Preis\nMüller;5', 'macintosh')],
])('a file is refused with "%s"', async (cause, content) => {
  await expect(sheetIn(content)).rejects.toThrow(cause);
});

test('10,000 rows under a header are read, and one more is refused', async () => {
  const sheet = await sheetIn(`Titel\nName;Preis\n${'a;1\n'.repeat(10_001)}`);
  expect(() => findTable(sheet, known)).toThrow('mehr als 10.000 Zeilen');
  expect(findTable({ ...sheet, rows: sheet.rows.slice(0, -1) }, known).rows).toHaveLength(10_000);
});

describe('a column of days', () => {
  test.each([
    '3.7.27',
    'Sa, 03.07.2027',
    '03.07.27 18:20',
    '2027-07-03 09:41:07',
    '2027-07-03T00:00:00',
    '2027-07-02T22:00:00Z',
    '2027/07/03',
    '20270703',
    '3. Juli 2027',
    '03-Jul-27',
    'Saturday, July 3rd, 2027',
    'Jul 3, 2027 3:00 PM',
    '46571',
    46571,
  ])('reads %j', (cell) => {
    expect(readDayColumn([cell]).values).toEqual(['2027-07-03']);
  });

  test.each([
    [['3/7/2027', '28/7/2027'], undefined, '2027-07-03'],
    [['3/7/2027', '7/28/2027'], 'dayFirst', '2027-03-07'],
    [['3/7/2027'], 'monthFirst', '2027-03-07'],
    [['7/7/27'], undefined, '2027-07-07'],
    [['1 October 2027'], undefined, '2027-10-01'],
    [['31.2.2027'], undefined, undefined],
  ])('%j, otherwise %s, begins with %s', (cells, order, first) => {
    expect(readDayColumn(cells, order).values[0]).toBe(first);
  });

  test.each([[['', '3/7/2027']], [['28/7/2027', '7/28/2027', '3/7/2027']]])(
    '%j is ambiguous',
    (cells) => {
      expect(readDayColumn(cells)).toEqual({ ambiguous: true, example: '3/7/2027' });
    },
  );
});

describe('a column of amounts', () => {
  test.each([
    [['€ 1\u00A0250,50', '€1,250.50', "1'250.50", 1250.5], Array(4).fill(125050)],
    [['-84,00', '84,00-', '(84.00)', '84,00 S', '−84 €', '-€84'], Array(6).fill(-8400)],
    [['+84', '84,00 H', '84,- Euro', 'EUR 84'], Array(4).fill(8400)],
    [['', 'offen', '$84', '12 %', '1.2.3', '-'], Array(6).fill(undefined)],
    [
      ['1.330', '266,5'],
      [133000, 26650],
    ],
    [
      ['59.628 EUR', '106.047792 EUR'],
      [5963, 10605],
    ],
  ])('reads %j', (cells, values) => {
    expect(readAmountColumn(cells)).toEqual({ ambiguous: false, values });
  });

  test('is ambiguous where no cell shows the decimal mark, until it is named', () => {
    expect(readAmountColumn(['150', '1.330'])).toEqual({ ambiguous: true, example: '1.330' });
    expect(readAmountColumn(['150', '1.330'], ',').values).toEqual([15000, 133000]);
  });
});
