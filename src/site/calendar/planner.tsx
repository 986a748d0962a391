import { useDeferredValue, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Day } from '#domain/days/day';
import { USUAL_GUESTS } from '#domain/stays/party';
import { askedDaysProblems } from '#domain/stays/stay-problem';
import { Notice } from '#ui/notice';
import { StayCalendar } from '../stay/stay-calendar';
import { askedMonth, readTrip, stayOf, tripQuery, type Trip } from '../stay/trip';
import { useTaken } from '../stay/use-taken';
import styles from './planner.module.css';
import { PriceBar } from './price-bar';
import { TripPanel } from './trip-panel';

interface Choice {
  trip: Trip;
  /** Why days that the date bar or a link named were not taken over. */
  problem?: string;
}

const NO_CHOICE: Choice = { trip: { guests: USUAL_GUESTS, childAges: [] } };

function firstChoice(query: URLSearchParams, today: Day): Choice {
  const { guests = USUAL_GUESTS, childAges, checkIn, checkOut } = readTrip(query);
  const problems = askedDaysProblems({ checkIn, checkOut }, today);
  const days = problems.checkIn ? {} : problems.checkOut ? { checkIn } : { checkIn, checkOut };
  return { trip: { guests, childAges, ...days }, problem: problems.checkIn ?? problems.checkOut };
}

/** The calendar beside the price. Without `today`, as prerendered, it only holds their place. */
export function Planner({ today }: { today: Day | undefined }) {
  const { error, refetch } = useTaken();
  const [query, setQuery] = useSearchParams();
  const [{ trip, problem }, setChoice] = useState(() =>
    today ? firstChoice(query, today) : NO_CHOICE,
  );
  const stay = stayOf(trip);
  const priceBar = stay && <PriceBar stay={stay} party={trip} />;
  // A slow phone needs most of a second for three months, which the total does not wait for.
  const showsCalendar = useDeferredValue(true, false);

  // The query keeps the choice for the way back from the form, and for a link sent to someone.
  const change = (next: Trip) => {
    setChoice({ trip: next });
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
        {today && showsCalendar ? (
          <StayCalendar
            trip={trip}
            today={today}
            startMonth={askedMonth(query, today)}
            onChange={(days) => change({ ...trip, ...days })}
          >
            {priceBar}
            {problem && <Notice tone="warning">{problem} Wählen Sie einfach im Kalender.</Notice>}
          </StayCalendar>
        ) : (
          <div className={styles.place}>
            <p>Der Kalender wird geladen …</p>
            {priceBar}
          </div>
        )}
      </div>
      <TripPanel trip={trip} today={today} onChange={change} />
    </div>
  );
}
