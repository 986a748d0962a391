import { CalendarPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, Row } from '#kit';
import type { BookingPrefill } from '../bookings/booking-prefill';
import { NewBookingDialog } from '../bookings/form/new-booking-dialog';
import { OfferButton } from '../offers/offer-button';

interface BookingButtonsProps {
  prefill: BookingPrefill;
  canOffer: boolean;
  /** Hidden, not removed: a dialog must outlast the booking that it makes. */
  hidden?: boolean;
  children?: ReactNode;
}

export function BookingButtons({ prefill, canOffer, hidden, children }: BookingButtonsProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <div hidden={hidden}>
        <Row>
          <Button small icon={CalendarPlus} onClick={() => setOpen(true)}>
            Buchung erstellen
          </Button>
          {canOffer && <OfferButton prefill={prefill} />}
          {children}
        </Row>
      </div>
      {open && <NewBookingDialog prefill={prefill} onClose={() => setOpen(false)} />}
    </>
  );
}
