import type { Cents } from '../money/cents';
import { Refusal } from '../refusal';
import { decimalMarkOf, readAmount } from '../sheets/amount-column';
import { dayOrderOf, readDayColumn } from '../sheets/day-column';
import { isFilled, textOf, type Row, type Sheet } from '../sheets/sheet';
import { columnOf, findTable, wordsOf, type Table } from '../sheets/table';
import { joinLines, type Credit } from './credit';
import { headlessTable } from './headless-table';
import { columnsFor, DEBIT_MARK, directionColumn, meaningOf } from './statement-columns';

const NOT_BOOKED =
  /vorgemerkt|vormerk|^offen$|ausstehend|nicht gebucht|pending|storniert|abgelehnt|reverted|declined/;
const BALANCE =
  /^((anfangs|end|schluss|tages|alter |neuer |letzter )?(saldo|kontostand)|(gesamt|zwischen)?summe|gesamt|total)\b/;
/** Where one cell holds everything, as "Auftraggeber: Jan Meyer Buchungstext: Anzahlung". */
const LABELLED = /^Auftraggeber: ?(.*?)(?: ?Buchungstext: ?(.*?))?(?: ?Ref\. \S+)?$/i;
/** The same without labels: the payer's account stands between name and reference. */
const AROUND_IBAN =
  /^(?:\S*(?:gutschrift|überweisung) +)?(.+?) +(?:[A-Z]{6}[A-Z\d]{2}(?:XXX|\d{3}) +)?[A-Z]{2}\d\d[A-Z\d]{11,30}\b *(.*?)(?: *End-to-End-Ref.*)?$/i;
/** Tables made from MT940 run SEPA's fields together. The payer's own words are under SVWZ. */
const SEPA_PURPOSE = /SVWZ\+ ?(.*?) ?(?:(?:ABW[AE]|[EKM]REF|CRED|IBAN|BIC)\+|$)/;

const ALWAYS_A_DEBIT =
  /^(sepa )?(basis|erst|folge|einmal)? ?lastschrift$|^(abbuchung|direct debit)$/;

const refuse = (message: string) => new Refusal('INVALID', message);
const textIn = ({ cells }: Row, columns: readonly number[]) =>
  joinLines(columns.map((column) => textOf(cells[column])));

function isHeader({ cells }: Row): boolean {
  const meanings = cells.map((cell) => meaningOf(wordsOf(cell)));
  return meanings.includes('date') && meanings.includes('amount');
}

/** Some banks mark no row, but list pending and booked ones under a subheading each. */
function bookedSection(rows: readonly Row[]): readonly Row[] {
  const headed = (title: RegExp) => (row: Row) => title.test(wordsOf(row.cells.join(' ')));
  const booked = rows.slice(rows.findIndex(headed(/^gebuchte umsaetze$/)) + 1);
  const end = booked.findIndex(headed(/^vorgemerkte umsaetze$/));
  return end < 0 ? booked : booked.slice(0, end);
}

/** A table with other columns may follow, such as that of a credit card. */
function firstTable(sheet: Sheet): Table | undefined {
  const table = headlessTable(sheet) ?? findTable(sheet, meaningOf);
  if (!table) return undefined;
  const end = table.rows.findIndex(isHeader);
  return { ...table, rows: bookedSection(end < 0 ? table.rows : table.rows.slice(0, end)) };
}

function layoutOf(table: Table) {
  const [date] = [...columnsFor(table, 'date'), ...columnsFor(table, 'valueDate')];
  const [signed] = columnsFor(table, 'amount');
  const [credit] = columnsFor(table, 'credit');
  // Beside "Soll" and "Haben", "Betrag" may be empty or that of a returned debit.
  const hasCredits =
    credit !== undefined && columnOf(table, credit).some((cell) => readAmount(cell, ','));
  const isSigned =
    !hasCredits &&
    signed !== undefined &&
    (credit === undefined || columnOf(table, signed).some(isFilled));
  const amount = isSigned ? signed : credit;
  if (date === undefined || amount === undefined) return undefined;
  return {
    date,
    amount,
    hasDebits: isSigned,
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
  const [name, text] = [textIn(row, layout.name), textIn(row, layout.reference)];
  const reference = SEPA_PURPOSE.exec(text)?.[1] ?? text;
  const labelled = name ? null : (LABELLED.exec(reference) ?? AROUND_IBAN.exec(reference));
  return labelled ? { name: labelled[1] ?? '', reference: labelled[2] ?? '' } : { name, reference };
}

/** In a table that has lost its signs, every debit would pass for a credit. */
function requireSigns({ rows }: Table, layout: Layout, amounts: readonly (Cents | undefined)[]) {
  if (!layout.hasDebits || layout.direction >= 0 || amounts.some((cents = 0) => cents < 0)) return;
  const debit = rows.find(({ cells }) => cells.some((cell) => ALWAYS_A_DEBIT.test(wordsOf(cell))));
  if (!debit) return;
  throw refuse(
    `In Zeile ${debit.line} steht eine Lastschrift ohne Minus, daher ist unklar, was ein Eingang ist. Bitte wählen Sie die Datei so, wie die Bank sie ausgibt.`,
  );
}

/** A row that may be a credit is never passed over in silence. */
function creditsOfTable(table: Table, layout: Layout): Credit[] {
  const [dates, amounts] = [readDates(table, layout), readAmounts(table, layout)];
  requireSigns(table, layout, amounts);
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
