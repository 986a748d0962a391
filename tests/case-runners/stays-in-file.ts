import { readFileSync } from 'node:fs';
import path from 'node:path';
import { isCalledOff } from '#domain/bookings/accountable';
import { toCents } from '#domain/money/cents';
import { isReadable } from '#domain/moving-in/entry';
import { guessSheets, originOf } from '#domain/moving-in/reading/guess-sheets';
import { mappingProblem, readEntries } from '#domain/moving-in/reading/read-entries';

const cents = (euros) => (euros == null ? undefined : toCents(euros));

const hasStays = ({ mapping }) =>
  !mappingProblem(mapping) && (mapping.includes('checkIn') || mapping.includes('period'));

/** What the import reads from a file, sheet by sheet, with no column corrected and no question answered. */
export async function staysInFile(file) {
  const [first, ...others] = await guessSheets(new Blob([readFileSync(file)]));
  return [first, ...others.filter(hasStays)].flatMap((sheet) => staysInSheet(sheet, file));
}

function staysInSheet(sheet, file) {
  const { table, mapping } = sheet;
  const { entries, questions } = readEntries(table, mapping, originOf(sheet, path.basename(file)));
  const obstacle = mappingProblem(mapping) ?? questions.map(({ example }) => `${example}?`).join();
  if (obstacle) throw new Error(obstacle);
  return entries.map((entry) => {
    if (!isReadable(entry)) return { problem: entry.problem };
    const { guest, stay } = entry;
    return {
      ...guest,
      ...(stay && {
        checkIn: stay.checkInDate,
        checkOut: stay.checkOutDate,
        guests: stay.numberOfGuests,
        totalCents: cents(stay.price == null ? null : stay.price + (stay.extras ?? 0)),
        commissionCents: cents(stay.commission),
        cancelled: isCalledOff(stay),
        source: stay.source,
      }),
    };
  });
}
