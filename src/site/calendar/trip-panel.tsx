import { countNights, type Day } from '#domain/days/day';
import { formatNights, formatStay } from '#domain/days/format-day';
import { formatCents } from '#domain/money/cents';
import { quoteStay } from '#domain/pricing/quote';
import { LinkButton } from '#ui/button';
import { useFacts } from '../live/use-facts';
import { PartyFields } from '../stay/party-fields';
import { StayAvailability } from '../stay/stay-availability';
import { StayPrice } from '../stay/stay-price';
import { enquiryLink, partyOf, stayOf, type Trip } from '../stay/trip';
import styles from './trip-panel.module.css';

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
          <StayPrice stay={stay} party={trip} />
          <StayAvailability
            stay={stay}
            today={today}
            onPick={(other) => onChange({ ...trip, ...other })}
          />
          <LinkButton to={enquiryLink(trip)}>Unverbindlich anfragen</LinkButton>
        </>
      )}
    </section>
  );
}

/** On a phone the panel lies below three months, so the total follows along at the bottom. */
export function TotalBar({ trip }: { trip: Trip }) {
  const { facts } = useFacts();
  const stay = stayOf(trip);
  if (!stay) return null;
  const quote = facts && quoteStay({ ...stay, ...partyOf(trip) }, facts.tariffs, facts.settings);
  return (
    <div className={styles.bar}>
      <p>
        {formatNights(countNights(stay))}
        {quote && <strong>{formatCents(quote.grandTotalCents)}</strong>}
      </p>
      <LinkButton to={{ search: location.search, hash: 'ihr-preis' }} replace>
        Weiter
      </LinkButton>
    </div>
  );
}
