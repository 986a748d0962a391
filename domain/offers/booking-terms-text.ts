import type { BookingTerms } from '../bookings/booking-terms';
import type { TextFacts } from '../texts/placeholders';
import { fillText } from '../texts/fill-text';

/** The terms with the booking's own figures in place of today's settings. */
export function bookingTermsText(template: string, terms: BookingTerms, facts: TextFacts): string {
  const { depositPercent, depositDueDays, balanceDueDays, checkinTime, checkoutTime } = terms;
  const settings = {
    ...facts.settings,
    payment: { depositPercent, depositDueDays, balanceDueDays },
    cancellation: { scale: terms.cancellationScale },
    resortTax: terms.resortTax,
    sameDayTurnover: { ...facts.settings.sameDayTurnover, checkinTime, checkoutTime },
  };
  return fillText(template, { ...facts, settings });
}
