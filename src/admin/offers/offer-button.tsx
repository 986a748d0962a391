import { Send } from 'lucide-react';
import { useState } from 'react';
import { Button, useSession } from '#kit';
import type { BookingPrefill } from '../bookings/booking-prefill';
import { OfferDialog } from './offer-dialog';

export function OfferButton({ prefill }: { prefill: BookingPrefill }) {
  const { isAdmin } = useSession();
  const [open, setOpen] = useState(false);
  const { contactId } = prefill;
  if (!isAdmin || !contactId) return null;
  return (
    <>
      <Button small variant="primary" icon={Send} onClick={() => setOpen(true)}>
        Angebot machen
      </Button>
      {open && <OfferDialog prefill={{ ...prefill, contactId }} onClose={() => setOpen(false)} />}
    </>
  );
}
