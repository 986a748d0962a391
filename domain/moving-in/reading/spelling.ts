import { countNights } from '../../days/day';
import {
  decimalMarkBySize,
  decimalMarkOf,
  readAmountColumn,
  type DecimalMark,
} from '../../sheets/amount-column';
import { dayOrderOf, readDayColumn, type DayOrder } from '../../sheets/day-column';
import { columnOf, type Table } from '../../sheets/table';
import { FIELDS, type Field, type Mapping } from './fields';
import { readEnds, type StayCells } from './periods';
import type { Spelling } from './row-reader';

/** What the hosts have said about their file. */
export interface Answers {
  dayOrder?: DayOrder;
  decimalMark?: DecimalMark;
}

/** A cell that can be read in two ways, and that nothing else in the file settles. */
export interface Question {
  about: keyof Answers;
  example: string;
}

/** With day and month swapped, a stay of some days lasts as many months. */
const MOST_LIKELY_NIGHTS = 90;

function orderByLength(stays: readonly StayCells[]): DayOrder | undefined {
  function misfits(order: DayOrder) {
    return stays.filter((cells) => {
      const { checkIn, checkOut } = readEnds(cells, order);
      if (!checkIn || !checkOut) return false;
      const nights = countNights({ checkIn, checkOut });
      return cells.nights ? nights !== cells.nights : nights < 1 || nights > MOST_LIKELY_NIGHTS;
    }).length;
  }
  const [dayFirst, monthFirst] = [misfits('dayFirst'), misfits('monthFirst')];
  if (Math.min(dayFirst, monthFirst) > 0 || dayFirst === monthFirst) return undefined;
  return dayFirst === 0 ? 'dayFirst' : 'monthFirst';
}

const columnsOf = (table: Table, mapping: Mapping, shape: 'day' | 'amount') =>
  mapping.flatMap((field, column) =>
    field && FIELDS[field][1] === shape ? [{ field, cells: columnOf(table, column) }] : [],
  );

/** Settles from the whole file what one cell leaves open, or else asks. */
export function spellingOf(
  table: Table,
  mapping: Mapping,
  stays: readonly StayCells[],
  answers: Answers,
): Spelling & { questions: Question[] } {
  const questions: Question[] = [];
  const ends = stays.flatMap(({ from, to }) => [from, to]);
  const days = readDayColumn(ends);
  const otherDays = columnsOf(table, mapping, 'day').flatMap(({ cells }) => cells);
  const proven = days.ambiguous
    ? (orderByLength(stays) ?? dayOrderOf([...ends, ...otherDays]))
    : (dayOrderOf(ends) ?? dayOrderOf(otherDays));
  if (days.ambiguous && !proven) questions.push({ about: 'dayOrder', example: days.example });

  const amounts = columnsOf(table, mapping, 'amount');
  const general =
    decimalMarkOf(amounts.flatMap(({ cells }) => cells)) ??
    amounts.map(({ cells }) => decimalMarkBySize(cells)).find(Boolean);
  const marks: Partial<Record<Field, DecimalMark>> = {};
  for (const { field, cells } of amounts) {
    marks[field] = decimalMarkOf(cells) ?? general ?? answers.decimalMark;
    const read = readAmountColumn(cells, general);
    if (read.ambiguous && !questions.some(({ about }) => about === 'decimalMark')) {
      questions.push({ about: 'decimalMark', example: read.example });
    }
  }
  return { dayOrder: proven ?? answers.dayOrder ?? 'dayFirst', marks, questions };
}
