import { lineOf, type RecordEntry } from '#amplify/shared/backup/archive-format';

export const keyOf = ({ model, item }: RecordEntry): string => `${model}/${item.id?.S}`;

/** What the hosts would have to enter again, and the fields by which they know it. */
const NAMED: Record<string, string[]> = {
  Booking: ['checkInDate', 'checkOutDate', 'status'],
  BlackoutDay: ['startDate', 'endDate'],
  Contact: ['firstName', 'lastName', 'email'],
  ContactCommunication: ['createdAt', 'direction', 'subject'],
  Expense: ['paidOn', 'amount', 'description'],
  Invoice: ['number'],
  Payment: ['paidOn', 'amount'],
};

/** Guests write some of these, and a terminal obeys control characters. */
const printable = (text: string) => text.replace(/\p{Cc}/gu, ' ');

/** What putting `past` in place of `present` takes away: a line for each that matters, and a count. */
export function describeLosses(present: RecordEntry[], past: RecordEntry[]): string {
  const earlier = new Map(past.map((record) => [keyOf(record), lineOf(record)]));
  const lost = present.filter((record) => earlier.get(keyOf(record)) !== lineOf(record));
  if (lost.length === 0) return '  Nothing.';
  const lines = lost.flatMap((record) => {
    const { model, item } = record;
    const values = NAMED[model]?.flatMap((field) => item[field]?.S ?? item[field]?.N ?? []);
    const kind = earlier.has(keyOf(record)) ? 'changed' : 'new';
    return values ? `${model} (${kind}): ${printable(values.join(' '))}` : [];
  });
  const others = lost.length - lines.length;
  return [...lines.sort(), ...(others > 0 ? [`${others} other records`] : [])]
    .map((line) => `  ${line}`)
    .join('\n');
}
