import { toCents, type Cents } from '../money/cents';
import { textOf, type Cell } from './sheet';
import type { ReadColumn } from './table';

export type DecimalMark = ',' | '.';

const SPELLINGS = {
  ',': /^(\d*|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,(\d*))?$/,
  '.': /^(\d*|[1-9]\d{0,2}(?:[, ']\d{3})+)(?:\.(\d*))?$/,
};
/** "-5", and as banks and accountants write it: "5-", "(5)", "5 S" for Soll. */
const NEGATIVE = /^- ?(.+)$|^(.*\d) ?[-s]$|^\((.+)\)$/;

function signedFigures(cell: string): { sign: number; figures: string } {
  const text = cell
    .slice(0, 60)
    .replace(/[’´]/g, "'")
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–—]/g, '-')
    .replace(/€|euro?s?/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=\d[.,])-+$/, '00');
  const negative = NEGATIVE.exec(text)?.slice(1).find(Boolean);
  return {
    sign: negative ? -1 : 1,
    figures: (negative ?? text).replace(/^\+| ?[+h]$/g, '').trim(),
  };
}

function readWith(cell: Cell, mark: DecimalMark): Cents | undefined {
  if (typeof cell === 'number') return toCents(cell);
  const { sign, figures } = signedFigures(cell);
  const [, whole = '', fraction = ''] = SPELLINGS[mark].exec(figures) ?? [];
  if (!whole && !fraction) return undefined;
  const cents = toCents(sign * Number(`${whole.replace(/\D/g, '')}.${fraction}`));
  return Number.isSafeInteger(cents) ? cents : undefined;
}

/** Euros, rounded to the cent. `mark` only decides what could be either, such as 1.250. */
export const readAmount = (cell: Cell, mark: DecimalMark): Cents | undefined =>
  readWith(cell, mark) ?? readWith(cell, mark === ',' ? '.' : ',');

/** The mark that some cell proves, as 12,50 does, unless another proves the opposite. */
export function decimalMarkOf(cells: readonly Cell[]): DecimalMark | undefined {
  const needs = (mark: DecimalMark, other: DecimalMark) =>
    cells.some((cell) => readWith(cell, other) === undefined && readWith(cell, mark) !== undefined);
  const [comma, point] = [needs(',', '.'), needs('.', ',')];
  if (comma === point) return undefined;
  return comma ? ',' : '.';
}

/** Among amounts of one kind, 1.750 beside 875 is in the thousands and 412.125 is not. */
export function decimalMarkBySize(cells: readonly Cell[]): DecimalMark | undefined {
  const readings = cells.map(
    (cell) => [readAmount(cell, ',') ?? 0, readAmount(cell, '.') ?? 0] as const,
  );
  const [plain] = readings.find(([comma, point]) => comma === point && comma > 0) ?? [];
  const doubtful = readings.find(([comma, point]) => comma !== point);
  if (!plain || !doubtful) return undefined;
  const isNear = (cents: Cents) => cents < plain * 20 && plain < cents * 20;
  if (isNear(doubtful[0])) return ',';
  return isNear(doubtful[1]) ? '.' : undefined;
}

/** `otherwise` is what the caller knows or was told. It counts where the column proves no mark. */
export function readAmountColumn(
  cells: readonly Cell[],
  otherwise?: DecimalMark,
): ReadColumn<Cents> {
  const mark = decimalMarkOf(cells) ?? otherwise;
  const doubtful = mark
    ? undefined
    : cells.find((cell) => readAmount(cell, ',') !== readAmount(cell, '.'));
  return doubtful === undefined
    ? { ambiguous: false, values: cells.map((cell) => readAmount(cell, mark ?? ',')) }
    : { ambiguous: true, example: textOf(doubtful) };
}
