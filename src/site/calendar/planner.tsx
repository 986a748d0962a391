import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Day } from '#domain/days/day';
import { Notice } from '#ui/notice';
import { StayPicker } from '#ui/stay-picker/stay-picker';
import { readTrip, stayOf, tripQuery, USUAL_GUESTS, type Trip } from '../stay/trip';
import { useTaken } from '../stay/use-taken';
import styles from './planner.module.css';
import { TotalBar, TripPanel } from './trip-panel';

const NO_TRIP: Trip = { guests: USUAL_GUESTS, childAges: [] };

function firstTrip(query: URLSearchParams, today: Day): Trip {
  const { guests = USUAL_GUESTS, childAges, ...days } = readTrip(query);
  const stay = stayOf(days);
  return { guests, childAges, ...(stay && stay.checkIn >= today ? stay : {}) };
}

/** The calendar beside the price. Without `today`, as prerendered, it only holds their place. */
export function Planner({ today }: { today: Day | undefined }) {
  const { taken, error, refetch, turnoverOnRequest } = useTaken();
  const [query, setQuery] = useSearchParams();
  const [trip, setTrip] = useState(() => (today ? firstTrip(query, today) : NO_TRIP));

  // The query keeps the choice for the way back from the form, and for a link sent to someone.
  const change = (next: Trip) => {
    setTrip(next);
    setQuery(tripQuery(next), { replace: true });
  };

  return (
    <div className={styles.planner}>
      <div className={styles.calendar}>
        {error && (
          <Notice tone="warning" onRetry={refetch}>
            Die Belegung ist gerade unbekannt. {error.message} Sie können trotzdem Tage wählen und
            anfragen.
          </Notice>
        )}
        {today ? (
          <StayPicker
            taken={taken}
            loading={!taken && !error}
            value={trip}
            onChange={({ checkIn, checkOut }) => change({ ...trip, checkIn, checkOut })}
            today={today}
            turnoverOnRequest={turnoverOnRequest}
          />
        ) : (
          <p className={styles.place}>Der Kalender wird geladen …</p>
        )}
        <p className={styles.note}>
          Halb gefärbte Tage sind An- oder Abreisetage anderer Gäste.
          {turnoverOnRequest && ' Ein Wechsel am selben Tag ist auf Anfrage möglich.'}
        </p>
        <TotalBar trip={trip} />
      </div>
      <TripPanel trip={trip} today={today} onChange={change} />
    </div>
  );
}
