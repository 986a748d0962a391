import { berlinDay } from '#domain/days/berlin-time';
import { addDays, daysBetween, yearOf } from '#domain/days/day';
import { HOLIDAY_REGIONS, isChosen, type HolidayRegion } from '#domain/holidays/regions';
import { keysOf } from '#domain/keys-of';
import { allRows } from '../../shared/tables';
import { transact } from '../../shared/transact';
import { fetchSchoolHolidays } from './open-holidays';

/** The most that OpenHolidays answers at once: this year and the next two, like the tariffs. */
const DAYS_ASKED = 1095;
const FRESH_DAYS = 7;
const YEARS_KEPT = 5;

/** A failure keeps what is stored, and is noted beside it. Corrections are never touched. */
export async function refreshRegion(id: HolidayRegion) {
  const year = yearOf(berlinDay(new Date()));
  const from = `${year}-01-01`;
  const answer = await fetchSchoolHolidays(id, { from, to: addDays(from, DAYS_ASKED - 1) });
  return transact(async (tx) => {
    const stored = await tx.get('HolidayRegion', id);
    if (!answer.ok) return tx.put('HolidayRegion', { ...stored, id, problem: answer.message });
    const past = (stored?.fetched ?? []).filter(
      ({ to }) => to < from && yearOf(to) >= year - YEARS_KEPT,
    );
    const fetched = [...past, ...answer.value.filter(({ to }) => to >= from)];
    const fetchedAt = tx.now.toISOString();
    return tx.put('HolidayRegion', { ...stored, id, fetched, fetchedAt, problem: null });
  });
}

/** Each chosen region once a week, and daily while that fails. */
export async function refreshChosenRegions(): Promise<void> {
  const rows = await allRows('HolidayRegion');
  const today = berlinDay(new Date());
  const due = keysOf(HOLIDAY_REGIONS).filter((region) => {
    const row = rows.find(({ id }) => id === region);
    const isFresh = row?.fetchedAt && daysBetween(berlinDay(row.fetchedAt), today) < FRESH_DAYS;
    return isChosen(region, row) && (!isFresh || Boolean(row.problem));
  });
  await Promise.all(due.map(refreshRegion));
}
