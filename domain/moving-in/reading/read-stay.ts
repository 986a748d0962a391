import type { BookingStatus } from '../../bookings/booking-values';
import { countNights } from '../../days/day';
import { formatNights } from '../../days/format-day';
import { parseInput } from '../../input/parse-input';
import { LIMITS } from '../../limits';
import { Refusal } from '../../refusal';
import type { Cell } from '../../sheets/sheet';
import { wordsOf } from '../../sheets/table';
import type { FileStay } from '../entry';
import { staySchema } from '../import-input';
import { NAME_FIELDS } from './fields';
import { readEnds, splitPeriod, YEARLESS, type StayCells } from './periods';
import { readPayment, readPrice, readResortTax } from './read-money';
import { unreadable, type RowReader } from './row-reader';
import { cancellationIn, paymentStateIn, saysNo, sourceIn, statusIn } from './wordings';

/** A shorter number only counts the rows. */
export const isReference = (text: string): boolean => text.length > 4;

const fileStaySchema = staySchema.omit({ numberOfGuests: true, source: true, isPaid: true });

export function stayCells(row: RowReader, yearAbove: number | undefined): StayCells {
  const period = row.text('period');
  const [from, to] = period
    ? (splitPeriod(period) ?? [period, ''])
    : [row.cell('checkIn'), row.cell('checkOut')];
  return { from, to, nights: row.count('nights'), year: row.count('year') ?? yearAbove };
}

function refuseDay(field: 'checkIn' | 'checkOut', cell: Cell, year: number | undefined): never {
  if (cell === '')
    throw new Refusal('INVALID', `Die ${field === 'checkIn' ? 'Anreise' : 'Abreise'} fehlt.`);
  const lacksYear = !year && YEARLESS.test(String(cell));
  throw unreadable(field, cell, lacksYear ? 'ohne Jahr' : 'kein gültiges Datum');
}

function readParty(row: RowReader) {
  // "2 (4, 7)" is a number of children with their ages.
  const [, bracketed] = /\d ?\((.*)\)/.exec(row.text('childAges') || row.text('children')) ?? [];
  const ages = (bracketed ?? row.text('childAges')).match(/\d+/g)?.map(Number) ?? [];
  const [adults, infants] = [row.count('adults'), row.count('infants')];
  const children = row.count('children') ?? ages.length;
  const childAges = ages.filter((age) => age <= LIMITS.childAge);
  const stated = row.count('guests');
  const counted = adults === undefined ? undefined : adults + children;
  const ageless = children - ages.length;
  return {
    numberOfGuests: stated || counted || undefined,
    childAges,
    notes: [
      ageless > 0 && `${ageless} ${ageless === 1 ? 'Kind' : 'Kinder'}, Alter unbekannt`,
      infants && `Dazu ${infants} ${infants === 1 ? 'Kleinkind' : 'Kleinkinder'}`,
    ],
  };
}

/** A list without a status has it wherever there was room, also behind the name. */
function cancellationsIn(row: RowReader) {
  if (row.text('status') && (row.has('guestKey') || !paymentStateIn(row.words('status'))))
    return [];
  // In an unknown column, more than the word alone may be a portal's terms.
  const loose = row.row.cells.filter(
    (cell, at) => !row.mapping[at] && !wordsOf(cell).includes(' '),
  );
  const behindName = NAME_FIELDS.map((field) => row.words(field).split(' ').at(-1));
  return [...row.texts('notes'), row.cell('paid'), row.cell('total'), ...loose, ...behindName].map(
    (cell) => cancellationIn(wordsOf(cell)),
  );
}

function readStatus(row: RowReader): BookingStatus {
  if (!saysNo(row.cell('cancelled'))) return 'CANCELLED';
  if (cancellationsIn(row).includes('stated')) return 'CANCELLED';
  if (row.text('status')) return statusIn(row.words('status'));
  return statusIn(row.words('kind')) === 'PENDING' ? 'PENDING' : 'CONFIRMED';
}

const NO_PRICE = { price: undefined, isNet: false };
/** Below this many euros a night, the column more likely holds the price of one night. */
const LOWEST_LIKELY_RATE = 25;

/** What a cancelled row has in place of its price, such as a portal's penalty, is no reason to refuse it. */
function priceOf(row: RowReader, nights: number, status: BookingStatus) {
  try {
    const read = readPrice(row, nights, status === 'CANCELLED');
    return status === 'CANCELLED' && (read.price ?? 0) < 0 ? NO_PRICE : read;
  } catch (error) {
    if (status === 'CANCELLED' && error instanceof Refusal) return NO_PRICE;
    throw error;
  }
}

export function readStay(row: RowReader, cells: StayCells): [FileStay, string[]] {
  const ends = readEnds(cells, row.spelling.dayOrder);
  const checkIn = ends.checkIn ?? refuseDay('checkIn', cells.from, cells.year);
  const checkOut = ends.checkOut ?? refuseDay('checkOut', cells.to, cells.year);
  const nights = countNights({ checkIn, checkOut });
  const status = readStatus(row);
  const { isNet, ...price } = priceOf(row, nights, status);
  const { isPaid, lacksDeposit, ...payment } = readPayment(row);
  const { numberOfGuests, childAges, notes: partyNotes } = readParty(row);
  const source = sourceIn(row.words('source')) ?? sourceIn(row.words('kind'));
  const reference = row.has('guestKey') ? '' : row.text('reference');
  const notes = [
    ...row.texts('notes'),
    isReference(reference) && `Buchungsnummer: ${reference}`,
    row.text('source') &&
      !row.has('guestKey') &&
      (source ?? 'BOOKING_PLATFORM') === 'BOOKING_PLATFORM' &&
      `Gebucht über: ${row.text('source')}`,
    ...partyNotes,
    isNet && 'Der Preis ist die Auszahlung, nach Abzug der Provision.',
    lacksDeposit && 'Angezahlt, Betrag unbekannt',
  ];
  const stay = parseInput(fileStaySchema, {
    ...{ checkInDate: checkIn, checkOutDate: checkOut, status, childAges },
    ...{ ...price, ...payment, ...readResortTax(row) },
    confirmedOn: row.day('bookedOn'),
    cancelledOn: row.day('cancelled'),
    notes: notes.filter(Boolean).join('\n'),
    specialRequests: row.text('wishes'),
  });
  const hints = [
    cells.nights &&
      cells.nights !== nights &&
      `Die Datei nennt ${formatNights(cells.nights)}, die Daten ergeben ${nights}.`,
    status === 'CONFIRMED' &&
      cancellationsIn(row).includes('mentioned') &&
      'Die Zeile erwähnt eine Stornierung, gilt aber als gebucht.',
    status === 'CONFIRMED' &&
      price.price &&
      price.price < nights * LOWEST_LIKELY_RATE &&
      'Der Preis ist sehr niedrig. Falls er pro Nacht gilt, ordnen Sie die Spalte bitte anders zu.',
    row.text('guests') !== '' &&
      row.count('guests') === undefined &&
      `„${row.text('guests').slice(0, 60)}“ ist keine Personenzahl; bitte später prüfen.`,
    isNet && 'Die Datei nennt nur die Auszahlung; sie gilt als Preis.',
    lacksDeposit && 'Die Höhe der Anzahlung fehlt; bitte später erfassen.',
  ];
  return [
    { ...stay, numberOfGuests, source, isPaid },
    hints.filter((hint) => typeof hint === 'string'),
  ];
}
