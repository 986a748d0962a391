import { useEffect, useRef, useState } from 'react';
import { isFree } from '#domain/availability/free-stays';
import type { Day, Stay } from '#domain/days/day';
import { LIMITS } from '#domain/limits';
import { instantObstacle } from '#domain/pricing/instant-obstacle';
import { quoteStay } from '#domain/pricing/quote';
import { Button, LinkButton } from '#ui/button';
import { Notice } from '#ui/notice';
import { useFacts } from '../live/use-facts';
import { enquiryLink, partyOf, type Trip } from '../stay/trip';
import { useTaken } from '../stay/use-taken';
import styles from './book-at-once.module.css';
import { BookingRequestFields } from './booking-request-fields';
import { useBookingRequest, type BookingRequestForm } from './use-booking-request';

interface BookAtOnceProps {
  stay: Stay;
  trip: Trip;
  today: Day;
}

function useVerdict({ stay, trip, today }: BookAtOnceProps) {
  const { facts } = useFacts();
  const { taken } = useTaken();
  // Where the occupancy is unknown or the nights are taken, the panel has said so already.
  if (!facts?.settings.instantBooking.enabled || !taken || !isFree(stay, taken)) return {};
  if (trip.childAges.includes(null))
    return { why: 'Zum sofortigen Buchen wählen Sie bitte das Alter der Kinder.' };
  const request = { ...stay, ...partyOf(trip), taken };
  const obstacle = instantObstacle(request, { ...facts, taken, today });
  if (obstacle) return { why: `Diesen Aufenthalt buchen Sie per Anfrage: ${obstacle}` };
  return { quote: quoteStay(request, facts.tariffs, facts.settings) };
}

function Answer({ form: { result, startOver } }: { form: BookingRequestForm }) {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => place.current?.focus(), []);
  return (
    <div ref={place} tabIndex={-1} className={styles.answer}>
      {result?.linkSent ? (
        <>
          <Notice tone="success">
            <strong>Bitte schauen Sie in Ihr Postfach.</strong> Ihr Link zum Buchen ist unterwegs an{' '}
            {result.email}, vielleicht auch in den Spam-Ordner. Sobald Sie ihn öffnen, halten wir
            die Wohnung {LIMITS.instantHoldMinutes} Minuten für Sie frei.
          </Notice>
          <Button variant="quiet" onClick={startOver}>
            Adresse ändern
          </Button>
        </>
      ) : (
        <Notice tone="info">{result?.answer}</Notice>
      )}
    </div>
  );
}

/** The ways on from a price: the enquiry always, and booking where the hosts' rules allow it. */
export function BookAtOnce(props: BookAtOnceProps) {
  const { stay, trip } = props;
  const { quote, why } = useVerdict(props);
  const form = useBookingRequest(stay, partyOf(trip), quote?.grandTotalCents);
  const [isOpen, setOpen] = useState(false);
  if (form.result) return <Answer form={form} />;
  return (
    <>
      {quote && isOpen && <BookingRequestFields form={form} />}
      {quote && !isOpen && <Button onClick={() => setOpen(true)}>Jetzt buchen</Button>}
      {why && <p className={styles.small}>{why}</p>}
      <LinkButton variant={quote ? 'secondary' : 'primary'} to={enquiryLink(trip)}>
        Unverbindlich anfragen
      </LinkButton>
    </>
  );
}
