import type { Day } from '../days/day';
import { toCsv, type Columns } from '../exports/csv';
import { formatCents, sum } from '../money/cents';
import { byRate, totalCents, type ResortTaxRow } from './resort-tax-list';

type Line = Partial<ResortTaxRow> &
  Pick<ResortTaxRow, 'guest' | 'shares' | 'cents'> & { remittedOn?: Day };

function columnsOfRate(rate: number): Columns<Line> {
  const at = ({ shares }: Line) => shares.find(({ rateCents }) => rateCents === rate);
  const price = formatCents(rate).replace(/\s/, ' ');
  return {
    [`Übernachtungen zu ${price}`]: (line) => at(line)?.guestNights ?? 0,
    [`Betrag zu ${price}`]: (line) => ({ cents: at(line)?.cents ?? 0 }),
  };
}

/** The list for the town. Its last line is the total. */
export function resortTaxCsv(rows: readonly ResortTaxRow[], remittedOn?: Day): string {
  const shares = byRate(rows.flatMap((row) => row.shares));
  const nights = sum(rows.map((row) => row.nights));
  return toCsv<Line>(
    {
      Gast: ({ guest }) => guest,
      Anreise: ({ stay }) => ({ day: stay?.checkIn }),
      Abreise: ({ stay }) => ({ day: stay?.checkOut }),
      'Nächte im Zeitraum': (line) => line.nights,
      Personen: ({ guests }) => guests,
      Beitragspflichtig: ({ taxedGuests }) => taxedGuests,
      Gästebeitrag: ({ cents }) => ({ cents }),
      Straße: ({ address }) => address?.street,
      Postleitzahl: ({ address }) => address?.postalCode,
      Ort: ({ address }) => address?.city,
      Land: ({ address }) => address?.country,
      'Abgeführt am': (line) => ({ day: line.remittedOn }),
      ...Object.fromEntries(
        shares.flatMap(({ rateCents }) => Object.entries(columnsOfRate(rateCents))),
      ),
      Gästekarte: ({ guestCardNumber }) => guestCardNumber,
    },
    [...rows, { guest: 'Summe', nights, shares, cents: totalCents(rows), remittedOn }],
  );
}
