import { useState } from 'react';
import { formatInstant } from '#domain/days/format-day';
import type { Booking } from '#api/bookings/bookings';
import { useBookingHistory } from '#api/bookings/history';
import { Button, Muted, Panel, QueryFrame, Row } from '#kit';
import { ChangeList } from '../change-list';
import styles from './booking-history.module.css';

const SHOWN_AT_FIRST = 5;

export function BookingHistory({ booking }: { booking: Booking }) {
  const history = useBookingHistory(booking);
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Panel title="Verlauf">
      <QueryFrame query={history} errorPrefix="Fehler beim Laden des Verlaufs">
        {(events) => (
          <>
            <ol className={styles.history} aria-label="Verlauf">
              {events.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((event) => (
                <li key={event.id}>
                  <strong>{event.summary}</strong>
                  <Muted>
                    {formatInstant(event.createdAt)} Uhr · {event.actorName}
                  </Muted>
                  <ChangeList changes={event.changes} />
                </li>
              ))}
            </ol>
            {!showsAll && events.length > SHOWN_AT_FIRST && (
              <Row>
                <Button small onClick={() => setShowsAll(true)}>
                  Alle {events.length} Einträge anzeigen
                </Button>
              </Row>
            )}
          </>
        )}
      </QueryFrame>
    </Panel>
  );
}
