import { useWatch } from 'react-hook-form';
import { isFromPortal as hasPortal } from '#domain/bookings/booking-values';
import type { Booking } from '#api/bookings/bookings';
import { AmountField, Columns, NumberField, QueryFrame, SelectField, TextField } from '#kit';
import type { BookingDraft } from './booking-form';
import { FormSection } from './form-section';
import { LivePrice } from './live-price';
import { ServiceFields } from './service-fields';
import { useDraftPrices } from './use-draft-prices';

const DISCOUNT_TYPES = [
  { value: 'FIXED', label: 'Betrag in Euro' },
  { value: 'PERCENTAGE', label: 'Prozent' },
];

function agreedPriceHint(before: Booking | undefined, isFromPortal: boolean): string {
  if (isFromPortal) return 'Der Betrag der Portal-Buchung, ohne Gästebeitrag.';
  const otherwise = before
    ? 'Nur ausfüllen, wenn Sie einen anderen vereinbart haben.'
    : 'Leer heißt: nach Tarif.';
  return `Für die Unterkunft, alle Nächte zusammen. ${otherwise}`;
}

export function PriceFields({ before, isFromPortal }: { before?: Booking; isFromPortal: boolean }) {
  const [discountType, source] = useWatch<BookingDraft, ['discountType', 'source']>({
    name: ['discountType', 'source'],
  });
  const priceList = useDraftPrices(before);
  return (
    <FormSection title="Preis">
      <AmountField
        name="basePrice"
        label="Vereinbarter Preis"
        required={isFromPortal}
        hint={agreedPriceHint(before, isFromPortal)}
      />
      {hasPortal({ source }) && (
        <AmountField
          name="commission"
          label="Provision"
          hint={`Was das Portal davon einbehält. Leer heißt: ${before?.source === source ? 'wie bisher' : 'sein üblicher Satz'}.`}
        />
      )}
      <Columns>
        {discountType === 'PERCENTAGE' ? (
          <NumberField name="discount" label="Rabatt" decimal unit="%" />
        ) : (
          <AmountField name="discount" label="Rabatt" />
        )}
        <SelectField name="discountType" label="Rabattart" options={DISCOUNT_TYPES} />
        <TextField name="discountReason" label="Rabattgrund" hint="Steht auf der Rechnung." />
      </Columns>
      {!before && <ServiceFields />}
      <QueryFrame
        query={priceList}
        loading="Lade Preise..."
        errorPrefix="Fehler beim Laden der Preise"
      >
        {(data) => <LivePrice priceList={data} before={before} />}
      </QueryFrame>
    </FormSection>
  );
}
