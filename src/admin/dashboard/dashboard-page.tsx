import { formatDayWithWeekday } from '../../../domain/days/format-day';
import { BookingsToday } from '../bookings/bookings-today';
import { CalendarsToday } from '../calendars/calendars-today';
import { Page, Panel, RowList, Stack } from '../kit';
import { MailToday } from '../mail/mail-today';
import { OffersToday } from '../offers/offers-today';
import { ReportsToday } from '../reports/reports-today';
import { SetupChecklist } from '../settings/setup-checklist';
import { ArrivalsToday } from './arrivals-today';
import styles from './dashboard-page.module.css';
import { DashboardStats } from './dashboard-stats';
import { EnquiriesToday } from './enquiries-today';
import { UpcomingBookings } from './upcoming-bookings';
import { useNow } from './use-now';

export function DashboardPage() {
  const { now, today } = useNow();
  return (
    <Page title="Dashboard" subtitle={formatDayWithWeekday(today)}>
      <Panel title="Heute">
        <div className={styles.today}>
          <RowList>
            <EnquiriesToday now={now} />
            <ArrivalsToday today={today} />
            <CalendarsToday />
            <MailToday />
            <BookingsToday />
            <OffersToday />
            <ReportsToday />
          </RowList>
          <p className={styles.loading}>Wird geladen...</p>
          <p className={styles.nothing}>Alles erledigt. Heute und morgen steht nichts an.</p>
        </div>
      </Panel>
      <div className={styles.columns}>
        <Stack>
          <DashboardStats />
          <UpcomingBookings today={today} />
        </Stack>
        <SetupChecklist />
      </div>
    </Page>
  );
}
