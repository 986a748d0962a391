import { useWatch } from 'react-hook-form';
import { priceBooking } from '#domain/bookings/price-booking';
import { guestNews, type GuestNews } from '#domain/offers/guest-news';
import type { Booking } from '#api/bookings/bookings';
import { Muted } from '#kit';
import { NotifyGuestField } from '../notify-guest-field';
import { useGuestEmail } from '../use-guest';
import type { BookingDraft } from './booking-form';
import { useDraftPrices } from './use-draft-prices';
import { usePricedDraft } from './use-priced-draft';

function useNews(values: BookingDraft, before: Booking | undefined): GuestNews | undefined {
  const draft = usePricedDraft(before);
  const { data: priceList } = useDraftPrices(before);
  const { status, isNewContact, contactId } = values;
  if (!before) return status === 'CONFIRMED' || status === 'COMPLETED' ? 'CONFIRMATION' : undefined;
  if (!draft) return undefined;
  const request = { agreedPrice: draft.basePrice, price: draft.price };
  const { basePrice } = priceList ? priceBooking(draft, request, priceList, before) : before;
  return guestNews(before, {
    ...before,
    ...draft,
    basePrice,
    contactId: isNewContact ? null : contactId,
  });
}

export function NotifyFields({ before }: { before?: Booking }) {
  const values = useWatch() as BookingDraft;
  const news = useNews(values, before);
  const stored = useGuestEmail(values.contactId);
  const email = values.isNewContact ? values.email?.trim() || null : stored;
  return (
    <>
      <NotifyGuestField {...{ news, email }} booking={values} />
      {values.status === 'PENDING' && (
        <Muted>Eine E-Mail bekommt der Gast erst mit einem Angebot oder der Bestätigung.</Muted>
      )}
    </>
  );
}
