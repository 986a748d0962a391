import { readAmount } from '../../sheets/amount-column';
import { textOf, type Cell } from '../../sheets/sheet';
import { columnOf, wordsOf, type Table } from '../../sheets/table';
import { FIELDS, isRepeatable, NAME_FIELDS, type Field, type Mapping } from './fields';
import { meaningsOf } from './headings';
import { isBlank, isWrittenDate, SHAPES } from './shapes';
import { sourceIn } from './wordings';

const SAMPLE_CELLS = 200;
/** Days that look like a stay's ends and are not. */
const OTHER_DAYS =
  /gewuenscht|geburt|birth|last|letzte|rechnung|invoice|zahl|rest|frist|faellig|due|angelegt/;
/** The heading of a price to which the cleaning is still to be added. */
const RENT_ALONE =
  /^(?!.*(?:in[ck]l|\bmit\b|gesamt|total)).*(?:miet|logis|unterkunft|uebernachtung|grundpreis|\brent\b)|\b(?:ohne|zzgl|ex[ck]l) (?:end)?(?:reinigung|cleaning)/;

interface Column {
  words: string;
  cells: Cell[];
  field?: Field;
}

const mostly = ({ cells }: Column, fits: (cell: Cell) => boolean) =>
  cells.filter(fits).length * 2 >= cells.length;

const has = (columns: readonly Column[], ...fields: readonly Field[]) =>
  columns.some(({ field }) => field && fields.includes(field));

/** "Gesamt" also stands over the sum of adults and children. */
const countsPeople = ({ cells }: Column) =>
  cells.length > 0 && cells.every((cell) => Number(cell) > 0 && SHAPES.party(cell));

function guessByHeading(columns: readonly Column[]): void {
  const candidates = columns.flatMap((column) =>
    meaningsOf(column.words)
      .filter(({ field }) => mostly(column, SHAPES[FIELDS[field][1]]))
      .filter(({ field }) => field !== 'total' || !countsPeople(column))
      .map(({ field, rank }) => ({ field, column, rank })),
  );
  for (const { field, column } of candidates.sort((a, b) => a.rank - b.rank)) {
    if (isRepeatable(field) || !has(columns, field)) column.field ??= field;
  }
}

const isName = (cell: Cell) => SHAPES.words(cell) && !/\d/.test(textOf(cell));
/** Unlike the apartment's name, which is the same in every row. */
const isVaried = ({ cells }: Column) => new Set(cells).size * 2 > cells.length;
const isSource = (cell: Cell) => textOf(cell).length < 25 && sourceIn(wordsOf(cell)) !== undefined;
const namesParty = (cell: Cell) => /^\d\d? ?(?:pers|erw|gäste)/i.test(textOf(cell));
const isMoney = (cell: Cell) => /€|eur|[.,](?:\d\d|-)$/i.test(textOf(cell)) && SHAPES.amount(cell);

/** Small numbers that do not count the rows. */
const isParty = (column: Column) =>
  countsPeople(column) &&
  column.cells.some((cell, at, [first]) => Number(cell) !== Number(first) + at);

/** What no heading names is taken from a column of unknown meaning that looks like it. */
function guessByShape(columns: readonly Column[]): void {
  const unknown = (fits: (cell: Cell) => boolean) =>
    columns.filter((column) => !column.field && column.cells.length > 0 && mostly(column, fits));
  function give(field: Field, column: Column | undefined) {
    if (column && !has(columns, field)) column.field = field;
  }
  const dated = () => unknown(isWrittenDate).filter(({ words }) => !OTHER_DAYS.test(words));

  give('email', unknown(SHAPES.email)[0]);
  if (!has(columns, 'checkIn')) give('period', unknown(SHAPES.period)[0]);
  if (!has(columns, 'period')) {
    if (has(columns, 'checkOut') || dated().length > 1) give('checkIn', dated()[0]);
    if (has(columns, 'checkIn') && !has(columns, 'nights')) give('checkOut', dated()[0]);
  }
  if (!has(columns, 'adults')) give('guests', unknown(namesParty)[0]);
  give('source', unknown(isSource)[0]);
  if (!has(columns, ...NAME_FIELDS)) give('name', unknown(isName).find(isVaried));
  // Under a heading, unknown money is more often a tax or a deposit than the price.
  if (columns.every(({ words }) => !words)) {
    give('total', unknown(isMoney)[0]);
    give('guests', unknown(SHAPES.count).find(isParty));
  }
}

const sumOf = ({ cells }: Column) =>
  cells.reduce<number>((sum, cell) => sum + (readAmount(cell, ',') ?? 0), 0);

/** "Preis" beside a "Betrag" of several times its size is the price of a night. */
function preferWholePrice(columns: readonly Column[]): void {
  const total = columns.find(({ field }) => field === 'total');
  if (!total || !/^(?:preis|price)(?: in)?(?: €| euro?)?$/.test(total.words)) return;
  const whole = columns.find(
    (column) =>
      !column.field &&
      meaningsOf(column.words).some(({ field }) => field === 'total') &&
      sumOf(column) >= 2 * sumOf(total),
  );
  if (whole) [total.field, whole.field] = [undefined, 'total'];
}

/** Words whose meaning lies in the columns beside them. */
function guessByNeighbours(columns: readonly Column[]): void {
  const needsSurname = has(columns, 'firstName') && !has(columns, 'lastName');
  const hasEnd = has(columns, 'checkOut', 'nights');
  for (const [at, column] of columns.entries()) {
    const { field, words } = column;
    if (field === 'name' && needsSurname) column.field = 'lastName';
    if (field === 'total' && has(columns, 'cleaning') && RENT_ALONE.test(words))
      column.field = 'rent';
    if (/^(?:nr|no)$/.test(words) && columns[at - 1]?.field === 'street')
      column.field = 'houseNumber';
    // A date alone, such as that of a last visit, makes no list of stays.
    if (field === 'checkIn' && !hasEnd && /^(?:datum|date|tag)$/.test(words))
      column.field = undefined;
  }
}

/** The meaning of each column, from its heading's words and its cells' shape. */
export function guessColumns({ headings, rows }: Table): Mapping {
  const columns = headings.map((heading, at): Column => ({
    words: wordsOf(heading),
    cells: columnOf({ rows }, at)
      .filter((cell) => !isBlank(cell))
      .slice(0, SAMPLE_CELLS),
  }));
  // An empty column would fit any shape.
  guessByHeading(columns.filter(({ cells }) => cells.length > 0 || rows.length === 0));
  preferWholePrice(columns);
  guessByShape(columns);
  guessByNeighbours(columns);
  return columns.map(({ field }) => field);
}
