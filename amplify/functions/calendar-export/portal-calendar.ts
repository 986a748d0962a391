import { afterServing } from '#domain/calendars/served-periods';
import { writeCalendar } from '#domain/calendars/write-calendar';
import { berlinDay } from '#domain/days/berlin-time';
import { withoutFailing } from '../../shared/report-failure';
import { transact } from '../../shared/transact';
import { loadPeriods } from './load-periods';

/** Dates and nothing else. What was served is noted, to tell its mirror from a portal's guest. */
export async function portalCalendar(feedId: string): Promise<string> {
  const now = new Date();
  const periods = await loadPeriods(berlinDay(now), now, feedId);
  await withoutFailing('noteServedPeriods', () =>
    transact(async (tx) => {
      const record = await tx.get('CalendarExport', feedId);
      if (!record) return;
      const served = afterServing(record.served, periods, now);
      tx.put('CalendarExport', { ...record, served, lastReadAt: now.toISOString() });
    }),
  );
  const events = periods.map(({ ownerId, from, to }) => ({ ownerId, from, to, summary: 'Belegt' }));
  return writeCalendar('Lüttje Koje', events, now);
}
