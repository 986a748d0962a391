import { textOf, type Cell, type Sheet } from '../../sheets/sheet';
import { columnOf, findTable, tableAt, wordsOf, type Table } from '../../sheets/table';
import { FIELDS, type Field, type Mapping } from './fields';
import { meaningsOf } from './headings';
import { isBlank, SHAPES, type Shape } from './shapes';
import { sourceIn } from './wordings';

const SAMPLE_ROWS = 200;
/** An empty column keeps its meaning only where no filled one has it. */
const EMPTY_RANK = 1000;

const hasDates = (cells: readonly Cell[]) =>
  cells.some((cell) => /\d[./-]/.test(textOf(cell)) && (SHAPES.day(cell) || SHAPES.period(cell)));

/** The table under the row with the most known headings; without one, from the first row with a date. */
export function tableIn(sheet: Sheet): Table {
  const named = findTable(sheet, (words) => meaningsOf(words)[0]?.field);
  const isData = (cells: readonly Cell[]) => hasDates(cells) || cells.some(SHAPES.email);
  const known = named?.headings.filter((heading) => meaningsOf(wordsOf(heading)).length > 0);
  const isWide = (cells: readonly Cell[]) => cells.filter((cell) => !isBlank(cell)).length > 1;
  const first = sheet.rows.findIndex(({ cells }) => isWide(cells) && isData(cells));
  if (named && !isData(named.headings) && (first < 0 || (known?.length ?? 0) > 1)) return named;
  if (isWide(sheet.rows[first - 1]?.cells ?? [])) return tableAt(sheet, first - 1);
  const rows = tableAt({ ...sheet, rows: sheet.rows.slice(Math.max(0, first)) }, -1).rows;
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  return {
    titles: sheet.rows.slice(0, Math.max(0, first)),
    headings: Array<string>(width).fill(''),
    rows,
  };
}

const mostly = (cells: readonly Cell[], fits: (cell: Cell) => boolean) =>
  cells.filter(fits).length * 2 >= cells.length;

type Guess = (Field | undefined)[];

function byHeading({ headings }: Table, samples: readonly Cell[][]): Guess {
  const candidates = headings.flatMap((heading, column) => {
    const cells = samples[column] ?? [];
    return meaningsOf(wordsOf(heading))
      .filter(({ field }) => mostly(cells, SHAPES[FIELDS[field][1]]))
      .map(({ field, rank }) => ({ field, column, rank: rank + (cells.length ? 0 : EMPTY_RANK) }));
  });
  const guess: Guess = headings.map(() => undefined);
  for (const { field, column } of candidates.sort((a, b) => a.rank - b.rank)) {
    if (!guess[column] && (field === 'notes' || !guess.includes(field))) guess[column] = field;
  }
  return guess;
}

/** What no heading names is taken from the first unknown column that looks like it. */
function addByShape(guess: Guess, { headings }: Table, samples: readonly Cell[][]): void {
  const has = (...fields: Field[]) => fields.some((field) => guess.includes(field));
  function take(field: Field, shape: Shape | ((cell: Cell) => boolean), after = -1) {
    const column = samples.findIndex(
      (cells, at) =>
        at > after &&
        !guess[at] &&
        cells.length > 0 &&
        !/gewuenscht|geburt|birth/.test(wordsOf(headings[at])) &&
        mostly(cells, typeof shape === 'string' ? SHAPES[shape] : shape),
    );
    if (column >= 0 && !has(field)) guess[column] = field;
  }
  take('email', 'email');
  if (!has('checkIn')) take('period', 'period');
  const dated = samples.filter(
    (cells, at) => (!guess[at] || guess[at] === 'checkIn') && hasDates(cells),
  );
  if (!has('period') && dated.length > 1) {
    take('checkIn', (cell) => hasDates([cell]));
    take('checkOut', (cell) => hasDates([cell]), guess.indexOf('checkIn'));
  }
  take('source', (cell) => textOf(cell).length < 25 && sourceIn(wordsOf(cell)) !== undefined);
  if (!has('name', 'lastName', 'firstName', 'booker', 'company')) take('name', 'words');
  if (!has('total', 'payout', 'nightly') && headings.every((heading) => !heading)) {
    take('total', (cell) => /€|eur|,\d\d$/i.test(textOf(cell)) && SHAPES.amount(cell));
  }
}

/** The meaning of each column, from its heading's words and its cells' shape. */
export function guessColumns(table: Table): Mapping {
  const rows = table.rows.slice(0, SAMPLE_ROWS);
  const samples = table.headings.map((_, column) =>
    columnOf({ rows }, column).filter((cell) => !isBlank(cell)),
  );
  const guess = byHeading(table, samples);
  addByShape(guess, table, samples);
  const renamed = (from: Field, to: Field | undefined) =>
    guess.map((field) => (field === from ? to : field));
  // Beside "Vorname", "Name" is the surname.
  if (guess.includes('firstName') && !guess.includes('lastName'))
    return renamed('name', 'lastName');
  // A date alone, such as that of a last visit, makes no list of stays.
  const hasEnd = guess.includes('checkOut') || guess.includes('nights');
  const isWeak = /^(?:datum|date|tag)$/.test(wordsOf(table.headings[guess.indexOf('checkIn')]));
  return !hasEnd && isWeak ? renamed('checkIn', undefined) : guess;
}
