import { TriangleAlert } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { countNights } from '#domain/days/day';
import { formatNights } from '#domain/days/format-day';
import { formatCents, toCents } from '#domain/money/cents';
import { stayOf } from '#domain/stays/booked-stay';
import type { Booking } from '#api/bookings/bookings';
import { currentDay, Muted } from '#kit';
import { useStayWarnings } from '../stay/stay-warnings';
import type { StayReview } from '../stay/use-stay-review';
import type { BookingDraft } from './booking-form';
import styles from './form-summary.module.css';
import { previewPrice } from './preview-price';
import { useDraftPrices } from './use-draft-prices';
import { usePricedDraft } from './use-priced-draft';

/** Beside the save button, which can be pressed without ever scrolling to the price or a warning. */
export function FormSummary({ review, before }: { review: StayReview; before?: Booking }) {
  const draft = usePricedDraft(before);
  const { data: priceList } = useDraftPrices(before);
  const [firstWarning] = useStayWarnings(review, draft?.numberOfGuests ?? 0);
  const notifies = useWatch<BookingDraft, 'notifyGuest'>({ name: 'notifyGuest' });
  if (!draft || !priceList) return null;
  const total = previewPrice(draft, priceList, before, currentDay())?.account.totalCents;
  const oldTotal = before?.totalPrice == null ? undefined : toCents(before.totalPrice);
  const warning = review.conflicts?.length ? 'Die Nächte sind schon vergeben.' : firstWarning;
  return (
    <div className={styles.summary}>
      <div>
        {formatNights(countNights(stayOf(draft)))}:{' '}
        <strong>{total === undefined ? 'kein Preis' : formatCents(total)}</strong>{' '}
        {oldTotal !== undefined && oldTotal !== total && (
          <Muted>bisher {formatCents(oldTotal)}</Muted>
        )}
      </div>
      {notifies && draft.status !== 'PENDING' && <Muted>Der Gast bekommt eine E-Mail.</Muted>}
      {warning && (
        <div className={styles.warning}>
          <TriangleAlert size={16} aria-hidden /> {warning}
        </div>
      )}
    </div>
  );
}
