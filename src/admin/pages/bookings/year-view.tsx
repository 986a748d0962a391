import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { Day } from '#domain/days/day';
import {
  currentDay,
  FilterSelect,
  IconButton,
  optionsOf,
  Panel,
  QueryFrame,
  Row,
  useSession,
} from '#kit';
import { BlackoutDialog } from '../../blackouts/blackout-dialog';
import { ImportedStayDialog } from '../../calendars/imported-stay-dialog';
import { HolidayLegend } from '../../holidays/holiday-legend';
import { NewBookingDialog } from '../../bookings/form/new-booking-dialog';
import { BAR_LABELS, type Bar } from '../../bookings/year/bars';
import { useTwelveMonths } from '../../bookings/year/use-twelve-months';
import { useYearBars } from '../../bookings/year/use-year-bars';
import { YearGrid } from '../../bookings/year/year-grid';
import styles from '../../bookings/year/year.module.css';

const CREATIONS = optionsOf({
  booking: 'Tag antippen: neue Buchung',
  blackout: 'Tag antippen: neue Sperrtage',
});

export function YearView() {
  const { isAdmin } = useSession();
  const today = currentDay();
  const { first, title, turn } = useTwelveMonths(today);
  const bars = useYearBars(first, today);
  const [creation, setCreation] = useState<'booking' | 'blackout'>('booking');
  const [day, setDay] = useState<Day>();
  const [bar, setBar] = useState<Bar>();
  const blackout = bars.blackouts.find(({ id }) => id === bar?.id);

  function close() {
    setDay(undefined);
    setBar(undefined);
  }

  return (
    <Panel>
      <div className={styles.toolbar}>
        <Row>
          <IconButton icon={ChevronLeft} label="Vorheriges Jahr" {...turn(-1)} />
          <h2 aria-live="polite">{title}</h2>
          <IconButton icon={ChevronRight} label="Nächstes Jahr" {...turn(1)} />
        </Row>
        {isAdmin && (
          <FilterSelect
            name="creation"
            label="Was ein Tag anlegt"
            options={CREATIONS}
            value={creation}
            onChange={setCreation}
          />
        )}
      </div>
      <ul className={styles.legend} aria-label="Legende">
        {Object.entries(BAR_LABELS).map(([kind, label]) => (
          <li key={kind}>
            <span className={styles.bar} data-kind={kind} />
            {label}
          </li>
        ))}
      </ul>
      <HolidayLegend />
      <QueryFrame
        query={bars}
        loading="Lade Buchungen..."
        errorPrefix="Fehler beim Laden der Buchungen"
      >
        {(data) => (
          <YearGrid
            key={first}
            {...{ first, today }}
            bars={data}
            onDay={isAdmin ? setDay : undefined}
            onBar={setBar}
          />
        )}
      </QueryFrame>
      {day && creation === 'booking' && (
        <NewBookingDialog prefill={{ checkInDate: day }} onClose={close} />
      )}
      {day && creation === 'blackout' && <BlackoutDialog firstDay={day} onClose={close} />}
      {blackout && <BlackoutDialog blackout={blackout} onClose={close} />}
      {bar?.kind === 'imported' && <ImportedStayDialog stayId={bar.id} onClose={close} />}
    </Panel>
  );
}
