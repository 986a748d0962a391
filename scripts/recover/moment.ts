import { berlinDay, berlinInstant, berlinTime } from '#domain/days/berlin-time';
import { parseDay } from '#domain/days/parse-day';
import type { RecordEntry } from '#amplify/shared/backup/archive-format';
import { StartError } from '../../local/start-error';

/** No transaction takes longer from its time stamp to its last write. */
const QUIET_MS = 30_000;

const WITH_ZONE = /^\d{4}-\d\d-\d\dT\d\d:\d\d.*(Z|[+-]\d\d:\d\d)$/;
const DAY_AND_TIME = /^(.+?)(?:[\s,]+|T)([01]?\d|2[0-3])[:.]([0-5]\d)(?::([0-5]\d))?(?:\s*Uhr)?$/i;

/** A day and a time as clocks at the apartment show it, or an ISO time with its zone. */
export function parseMoment(typed: string, now: Date): Date {
  if (WITH_ZONE.test(typed) && Date.parse(typed)) return new Date(typed);
  const [, date = '', hour = '', minute, second = 0] = DAY_AND_TIME.exec(typed.trim()) ?? [];
  const day = parseDay(date, berlinDay(now));
  if (!day.ok)
    throw new StartError(`"${typed}" is no moment. Write it as 2027-03-01 14:05, in German time.`);
  const start = berlinInstant(day.value, `${hour.padStart(2, '0')}:${minute}`);
  return new Date(start.getTime() + Number(second) * 1000);
}

export const formatMoment = (moment: Date): string =>
  `${berlinDay(moment)} ${berlinTime(moment)}:${moment.toISOString().slice(17, 19)}`;

/**
 * The last whole second up to `wanted` at which none of these records had just been written.
 * DynamoDB turns each table back by itself, so any other second may hold half of a transaction.
 */
export function quietMoment(wanted: Date, records: RecordEntry[]): Date {
  const stamps = records
    .flatMap(({ item }) => [item.createdAt?.S, item.updatedAt?.S])
    .map((stamp) => Date.parse(stamp ?? ''))
    .filter(Number.isFinite)
    .sort((a, b) => b - a);
  const wholeSecond = (time: number) => Math.floor(time / 1000) * 1000;
  let moment = wholeSecond(wanted.getTime());
  for (const stamp of stamps)
    if (stamp <= moment && stamp > moment - QUIET_MS) moment = wholeSecond(stamp - 1);
  return new Date(moment);
}
