import { Refusal } from '../refusal';
import { decimalMarkOf, readAmount } from '../sheets/amount-column';
import { dayOrderOf, readDayColumn } from '../sheets/day-column';
import { isFilled, textOf, type Row, type Sheet } from '../sheets/sheet';
import { columnOf, findTable, wordsOf, type Table } from '../sheets/table';
import { joinLines, type Credit } from './credit';
import { columnsFor, DEBIT_MARK, directionColumn, meaningOf } from './statement-columns';

const NOT_BOOKED =
  /vorgemerkt|vormerk|^offen$|ausstehend|nicht gebucht|pending|storniert|abgelehnt|reverted|declined/;
const BALANCE =
  /^((anfangs|end|schluss|tages|alter |neuer |letzter )?(saldo|kontostand)|(gesamt|zwischen)?summe|gesamt|total)\b/;
/** Where one cell holds everything, as "Auftraggeber: Jan Meyer Buchungstext: Anzahlung". */
const LABELLED = /^Auftraggeber: ?(.*?)(?: ?Buchungstext: ?(.*?))?(?: ?Ref\. \S+)?$/i;

const refuse = (message: string) => new Refusal('INVALID', message);
const textIn = ({ cells }: Row, columns: readonly number[]) =>
  joinLines(columns.map((column) => textOf(cells[column])));

function isHeader({ cells }: Row): boolean {
  const meanings = cells.map((cell) => meaningOf(wordsOf(cell)));
  return meanings.includes('date') && meanings.includes('amount');
}

/** A table with other columns may follow, such as that of a credit card. */
function firstTable(sheet: Sheet): Table | undefined {
  const table = findTable(sheet, meaningOf);
  const end = table?.rows.findIndex(isHeader) ?? -1;
  return table && end >= 0 ? { ...table, rows: table.rows.slice(0, end) } : table;
}

function layoutOf(table: Table) {
  const [date] = [...columnsFor(table, 'date'), ...columnsFor(table, 'valueDate')];
  const [signed] = columnsFor(table, 'amount');
  const amount = signed ?? columnsFor(table, 'credit')[0];
  if (date === undefined || amount === undefined) return undefined;
  return {
    date,
    amount,
    hasDebits: signed !== undefined,
    direction: directionColumn(table),
    name: columnsFor(table, 'name'),
    reference: columnsFor(table, 'reference'),
    currency: columnsFor(table, 'currency'),
    states: [date, ...columnsFor(table, 'valueDate'), ...columnsFor(table, 'status')],
  };
}
type Layout = NonNullable<ReturnType<typeof layoutOf>>;

function readDates(table: Table, { date, states }: Layout) {
  const order = dayOrderOf(states.flatMap((column) => columnOf(table, column)));
  const dates = readDayColumn(columnOf(table, date), order);
  if (!dates.ambiguous) return dates.values;
  throw refuse(
    `Beim Datum „${dates.example}“ ist unklar, was Tag und was Monat ist. Bitte wählen Sie die Datei so, wie die Bank sie ausgibt.`,
  );
}

function readAmounts(table: Table, { amount }: Layout) {
  const cells = columnOf(table, amount);
  // No account has tenths of a cent, so 3.000 and 3,000 are both three thousand.
  const hasCommaGroups = cells.some((cell) => /\d,\d{3}(?!\d)/.test(textOf(cell)));
  const mark = decimalMarkOf(cells) ?? (hasCommaGroups ? '.' : ',');
  return cells.map((cell) => readAmount(cell, mark));
}

function isBookedEntry(row: Row, layout: Layout): boolean {
  const words = row.cells.map(wordsOf);
  const isBalance = words.some(
    (cell, column) =>
      BALANCE.test(cell) &&
      (column === layout.date ||
        (!textIn(row, layout.name) && !/[a-z]/.test(cell.replace(BALANCE, '')))),
  );
  return (
    !isBalance &&
    !layout.states.some((column) => NOT_BOOKED.test(words[column] ?? '')) &&
    !DEBIT_MARK.test(words[layout.direction] ?? '')
  );
}

function wordsOfCredit(row: Row, layout: Layout): Pick<Credit, 'name' | 'reference'> {
  const [name, reference] = [textIn(row, layout.name), textIn(row, layout.reference)];
  const labelled = name ? null : LABELLED.exec(reference);
  return labelled ? { name: labelled[1] ?? '', reference: labelled[2] ?? '' } : { name, reference };
}

/** A row that may be a credit is never passed over in silence. */
function creditsOfTable(table: Table, layout: Layout): Credit[] {
  const [dates, amounts] = [readDates(table, layout), readAmounts(table, layout)];
  return table.rows.flatMap((row, index) => {
    const [date, cents] = [dates[index], amounts[index]];
    if (!isBookedEntry(row, layout)) return [];
    const [dateCell, amountCell] = [row.cells[layout.date], row.cells[layout.amount]];
    if (cents === undefined) {
      if (!date || !(isFilled(amountCell) || layout.hasDebits)) return [];
      const problem = isFilled(amountCell) ? `ist „${textOf(amountCell)}“ kein` : 'fehlt der';
      throw refuse(`In Zeile ${row.line} ${problem} Betrag in Euro.`);
    }
    if (cents <= 0 || !/\d/.test(textOf(dateCell))) return [];
    if (!date) throw refuse(`In Zeile ${row.line} ist „${textOf(dateCell)}“ kein Datum.`);
    const currency = textIn(row, layout.currency);
    if (!/^(eur|euro|€|)$/.test(wordsOf(currency)))
      throw refuse(`In Zeile ${row.line} steht ein Eingang in „${currency}“ statt in Euro.`);
    return { date, cents, ...wordsOfCredit(row, layout) };
  });
}

/** The booked credits of a bank's table, whose columns are found by what their headings mean. */
export function tableCredits(sheets: readonly Sheet[]): Credit[] {
  for (const sheet of sheets) {
    const table = firstTable(sheet);
    const layout = table && layoutOf(table);
    if (!table || !layout) continue;
    if (layout.name.length + layout.reference.length > 0) return creditsOfTable(table, layout);
    throw refuse('In der Datei fehlen die Spalten für Absender und Verwendungszweck.');
  }
  throw refuse(
    'In der Datei fehlt eine Kopfzeile mit Buchungstag und Betrag. Bitte wählen Sie die Umsätze Ihrer Bank als CSV oder CAMT.',
  );
}
