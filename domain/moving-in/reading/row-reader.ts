import type { Day } from '../../days/day';
import type { Cents } from '../../money/cents';
import { Refusal } from '../../refusal';
import { readAmount, type DecimalMark } from '../../sheets/amount-column';
import { readDay, type DayOrder } from '../../sheets/day-column';
import { textOf, type Cell, type Row } from '../../sheets/sheet';
import { wordsOf } from '../../sheets/table';
import { FIELDS, type Field, type Mapping } from './fields';
import { inFigures, isBlank } from './shapes';

/** How a file spells what could be read in two ways. */
export interface Spelling {
  dayOrder: DayOrder;
  marks: Partial<Record<Field, DecimalMark>>;
}

const PAYMENT_REMARK = / \(?(?:bar|bez\.|bezahlt|überwiesen|in[ck]l\b\D{0,40})\)?$/i;

export const unreadable = (field: Field, cell: Cell, what: string) =>
  new Refusal('INVALID', `${FIELDS[field][0]}: „${textOf(cell).slice(0, 60)}“ ist ${what}.`);

/** A row's cells by their meaning. What cannot be read is refused, with its column and its text. */
export class RowReader {
  constructor(
    readonly row: Row,
    readonly mapping: Mapping,
    readonly spelling: Spelling = { dayOrder: 'dayFirst', marks: {} },
  ) {}

  has(field: Field): boolean {
    return this.mapping.includes(field);
  }

  cell(field: Field): Cell {
    const cell = this.row.cells[this.mapping.indexOf(field)];
    return cell === undefined || isBlank(cell) ? '' : cell;
  }

  text(field: Field): string {
    return textOf(this.cell(field));
  }

  words(field: Field): string {
    return wordsOf(this.cell(field));
  }

  texts(field: Field): string[] {
    return this.row.cells
      .filter((cell, at) => this.mapping[at] === field && !isBlank(cell))
      .map(textOf);
  }

  /** Adds up "2+1" and "2 Erw., 1 Kind", but counts no dog and no age in brackets. */
  count(field: Field): number | undefined {
    const text = this.texts(field)
      .map((one) => inFigures(one).replace(/[.,]0+$/, ''))
      .join(' + ')
      .replace(/\([^)]*\)|\d+ ?(?:hund|dog|j\b|jahr)/gi, '');
    const numbers = text.match(/\d+/g)?.map(Number) ?? [];
    if (numbers.length === 0) return undefined;
    const isRange = /\d ?[-–] ?\d|davon/.test(text);
    return isRange ? Math.max(...numbers) : numbers.reduce((a, b) => a + b);
  }

  cents(field: Field): Cents | undefined {
    const cell = this.cell(field);
    if (cell === '') return undefined;
    const cents = readAmount(
      typeof cell === 'string' ? cell.replace(PAYMENT_REMARK, '') : cell,
      this.spelling.marks[field] ?? ',',
    );
    if (cents === undefined) throw unreadable(field, cell, 'kein Betrag in Euro');
    return cents;
  }

  /** For a day that a stay can do without. */
  day(field: Field): Day | undefined {
    return readDay(this.cell(field), this.spelling.dayOrder);
  }
}
