import { countNights, type Day } from '#domain/days/day';
import { formatNights, formatStay } from '#domain/days/format-day';
import { PartyFields } from '../stay/party-fields';
import { StayAvailability } from '../stay/stay-availability';
import { StayPrice } from '../stay/stay-price';
import { stayOf, type Trip } from '../stay/trip';
import styles from './trip-panel.module.css';
import { WaysOn } from './ways-on';

interface TripPanelProps {
  trip: Trip;
  today: Day | undefined;
  onChange: (trip: Trip) => void;
}

export function TripPanel({ trip, today, onChange }: TripPanelProps) {
  const stay = stayOf(trip);
  return (
    <section id="ihr-preis" className={styles.panel} aria-label="Ihr Aufenthalt">
      <div>
        <h2>Ihr Aufenthalt</h2>
        <p>
          {stay
            ? `${formatStay(stay)}, ${formatNights(countNights(stay))}`
            : 'Noch keine Reisetage gewählt'}
        </p>
      </div>
      <PartyFields value={trip} onChange={(party) => onChange({ ...trip, ...party })} />
      {stay && today && (
        <>
          <StayAvailability
            stay={stay}
            today={today}
            onPick={(other) => onChange({ ...trip, ...other })}
          />
          <StayPrice stay={stay} party={trip} />
          <WaysOn {...{ stay, trip, today }} />
        </>
      )}
      {!stay && (
        <p className={styles.hint}>
          Wählen Sie im Kalender Anreise und Abreise. Hier steht dann der ganze Preis, mit
          Gästebeitrag, Zahlung und Stornofrist.
        </p>
      )}
    </section>
  );
}
