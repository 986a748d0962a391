import { formatNights } from '#domain/days/format-day';
import { formatCents } from '#domain/money/cents';
import { automaticDiscountLabel } from '#domain/pricing/automatic-discount';
import { NO_TARIFF, quoteStay, type QuoteRequest } from '#domain/pricing/quote';
import { stayProblem } from '#domain/stays/stay-problem';
import { currentDay, describeError, Notice } from '#kit';
import { DEFAULT_GUESTS, type BookingPrefill } from '../booking-prefill';
import { StayVerdict } from './stay-verdict';
import { StayWarnings, useStayWarnings } from './stay-warnings';
import { useStayPrices } from './use-stay-prices';
import { possibleStay, useStayReview, type Own } from './use-stay-review';

interface StayPriceProps {
  request: QuoteRequest;
  contactId?: string | null;
  own: Own;
}

function StayPrice({ request, contactId, own }: StayPriceProps) {
  const { data, error } = useStayPrices(
    possibleStay(request.checkIn, request.checkOut),
    contactId,
    own,
  );
  if (!data) return error && <div>{describeError('Fehler beim Laden der Preise', error)}</div>;
  const { tariffs, settings, ...circumstances } = data;
  const quote = quoteStay({ ...request, ...circumstances }, tariffs, settings);
  if (!quote) return <div>{NO_TARIFF}</div>;
  return (
    <div>
      {formatNights(quote.nights)}: {formatCents(quote.accommodationCents)} zuzüglich{' '}
      {formatCents(quote.resortTaxCents)} Gästebeitrag
      {quote.automaticDiscount && `, mit ${automaticDiscountLabel(quote.automaticDiscount)}`}
    </div>
  );
}

/** Whether the dates of an enquiry or a mail are free, and what they cost. */
export function StayCheck({ prefill, bookingId }: { prefill: BookingPrefill; bookingId?: string }) {
  const { checkInDate: checkIn, checkOutDate: checkOut, importedStayId } = prefill;
  const own = { id: bookingId, importedStayId };
  const review = useStayReview(possibleStay(checkIn, checkOut), own);
  const guests = prefill.numberOfGuests ?? DEFAULT_GUESTS;
  const warnings = useStayWarnings(review, guests);
  if (!checkIn || !checkOut) return null;
  const problem = stayProblem({ checkIn, checkOut }, currentDay());
  if (problem) return <Notice tone="warning">{problem}</Notice>;
  return (
    <>
      <StayVerdict review={review}>
        <StayPrice
          request={{ checkIn, checkOut, guests, childAges: prefill.childAges ?? [] }}
          contactId={prefill.contactId}
          own={own}
        />
        {!prefill.numberOfGuests && (
          <div>Gerechnet für {guests} Gäste, da keine Zahl genannt ist.</div>
        )}
      </StayVerdict>
      <StayWarnings warnings={warnings} />
    </>
  );
}
