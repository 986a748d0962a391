import { useEffect, useState } from 'react';
import { berlinDay } from '#domain/days/berlin-time';
import { formatDayWithWeekday } from '#domain/days/day-wording';
import { useTodayQuery } from '#api/today/today';
import { FailureRow, Page, Panel, RowList, Stack, TodayContext } from '#kit';
import { CleaningToday, RegistrationsToday } from '../../arrival/arrival-today';
import { BackupToday } from '../../backup/backup-today';
import { BookingsToday } from '../../bookings/list/bookings-today';
import { CalendarsToday } from '../../calendars/calendars-today';
import { InvoicesToday } from '../../invoices/invoices-today';
import { MailToday } from '../../mail/mail-today';
import { SpamToday } from '../../mail/spam-today';
import { InstantBookingsToday } from '../../offers/instant-bookings';
import { GapsToday } from '../../offers/gaps-today';
import { OffersToday } from '../../offers/offers-today';
import { ReportsToday } from '../../reports/reports-today';
import { ReviewsToday } from '../../reviews/reviews-today';
import { SetupChecklist } from '../../settings/setup/setup-checklist';
import { PublicationPanel, PublicationToday } from '../../upkeep/publication';
import { UpkeepToday } from '../../upkeep/upkeep-today';
import { ArrivalsToday } from './arrivals-today';
import styles from './dashboard-page.module.css';
import { DashboardStats } from './dashboard-stats';
import { EnquiriesToday } from './enquiries-today';
import { UpcomingBookings } from './upcoming-bookings';

const TICK_MS = 60_000;

/** Keeps up with the clock on a dashboard that stays open. */
function useNow() {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return new Date();
}

export function DashboardPage() {
  const now = useNow();
  const [enquiries, setEnquiries] = useState<number>();
  const today = useTodayQuery(enquiries);
  return (
    <TodayContext value={today}>
      <Page title="Dashboard" subtitle={formatDayWithWeekday(today.data?.day ?? berlinDay(now))}>
        <Panel title="Heute">
          <div className={styles.today}>
            <RowList>
              <FailureRow query={today} errorPrefix="Fehler beim Laden der Aufgaben" />
              <UpkeepToday />
              <PublicationToday />
              <InstantBookingsToday />
              <EnquiriesToday now={now} pending={today.isPlaceholderData} onShow={setEnquiries} />
              <ArrivalsToday />
              <CleaningToday />
              <RegistrationsToday />
              <CalendarsToday />
              <MailToday />
              <BookingsToday />
              <GapsToday />
              <OffersToday />
              <ReviewsToday />
              <ReportsToday />
              <InvoicesToday />
              <BackupToday />
              <SpamToday />
            </RowList>
            <p className={styles.nothing}>
              {today.data ? 'Alles erledigt. Heute und morgen steht nichts an.' : 'Wird geladen...'}
            </p>
          </div>
        </Panel>
        <div className={styles.columns}>
          <SetupChecklist />
          <Stack>
            <DashboardStats />
            <UpcomingBookings />
            <PublicationPanel />
          </Stack>
        </div>
      </Page>
    </TodayContext>
  );
}
