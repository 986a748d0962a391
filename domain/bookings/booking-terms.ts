import type { ResortTaxRule } from '../pricing/resort-tax';
import type { CancellationStep, PublicSettings } from '../settings/public-settings';

/** The settings that a booking was made under. A later change of settings never reaches them. */
export interface BookingTerms {
  depositPercent: number;
  depositDueDays: number;
  balanceDueDays: number;
  cancellationScale: CancellationStep[];
  resortTax: ResortTaxRule;
  checkinTime: string;
  checkoutTime: string;
  textVersion?: number | null;
}

export function termsFrom(settings: PublicSettings, textVersion?: number): BookingTerms {
  const { checkinTime, checkoutTime } = settings.sameDayTurnover;
  return {
    ...settings.payment,
    cancellationScale: settings.cancellation.scale,
    resortTax: settings.resortTax,
    checkinTime,
    checkoutTime,
    textVersion,
  };
}
