import { useEffect } from 'react';
import { useFormContext } from 'react-hook-form';
import {
  changesStayOrParty,
  hasAgreedPrice,
  priceBooking,
  type PriceList,
} from '#domain/bookings/price-booking';
import { formatEuros } from '#domain/money/cents';
import type { Booking } from '#api/bookings/bookings';
import { RadioField } from '#kit';
import type { BookingDraft } from './booking-form';
import type { PricedDraft } from './preview-price';

interface PriceChoiceProps {
  draft: PricedDraft;
  priceList: PriceList;
  before: Booking;
}

const describe = (price: number | null) => (price === null ? 'kein Preis' : formatEuros(price));

/** The old price beside the one by today's tariffs, wherever there is something to choose. */
export function PriceChoice({ draft, priceList, before }: PriceChoiceProps) {
  const { setValue } = useFormContext<BookingDraft>();
  const kept = priceBooking(draft, { price: 'KEEP' }, priceList, before).basePrice;
  const byTariff = priceBooking(draft, { price: 'TARIFF' }, priceList, before).basePrice;
  const isChanged = changesStayOrParty(before, draft);
  const suggested = isChanged && byTariff !== null && !hasAgreedPrice(before) ? 'TARIFF' : 'KEEP';
  useEffect(() => {
    setValue('price', suggested);
  }, [setValue, suggested]);

  if (draft.basePrice != null || (!isChanged && kept === byTariff)) return null;
  return (
    <RadioField
      name="price"
      label="Welcher Preis gilt für die Unterkunft?"
      options={[
        { value: 'KEEP', label: `Bisheriger Preis: ${describe(kept)}` },
        { value: 'TARIFF', label: `Neuer Preis nach Tarif: ${describe(byTariff)}` },
      ]}
    />
  );
}
