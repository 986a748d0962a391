import { useEffect, useState } from 'react';
import { berlinDay } from '#domain/days/berlin-time';
import { formatDayWithWeekday } from '#domain/days/day-wording';
import { Page, Panel, RowList, Stack } from '#kit';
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
  const now = new Date();
  return { now, today: berlinDay(now) };
}

export function DashboardPage() {
  const { now, today } = useNow();
  return (
    <Page title="Dashboard" subtitle={formatDayWithWeekday(today)}>
      <Panel title="Heute">
        <div className={styles.today}>
          <RowList>
            <UpkeepToday />
            <PublicationToday />
            <InstantBookingsToday />
            <EnquiriesToday now={now} />
            <ArrivalsToday today={today} />
            <CalendarsToday />
            <MailToday />
            <BookingsToday />
            <GapsToday today={today} />
            <OffersToday />
            <ReviewsToday />
            <ReportsToday />
            <InvoicesToday />
            <SpamToday />
          </RowList>
          <p className={styles.loading}>Wird geladen...</p>
          <p className={styles.nothing}>Alles erledigt. Heute und morgen steht nichts an.</p>
        </div>
      </Panel>
      <div className={styles.columns}>
        <Stack>
          <DashboardStats />
          <UpcomingBookings today={today} />
          <PublicationPanel />
        </Stack>
        <SetupChecklist />
      </div>
    </Page>
  );
}
