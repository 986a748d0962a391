import { useWatch } from 'react-hook-form';
import { fullName } from '#domain/contacts/full-name';
import { offeredStaySchema, offerLetterSchema } from '#domain/offers/offer-input';
import { NO_TARIFF } from '#domain/pricing/quote';
import { useContact } from '#api/contacts/contact';
import { useSendOffer } from '#api/offers/offers';
import {
  AmountField,
  Columns,
  DayField,
  FormDialog,
  LoadFailure,
  Muted,
  Notice,
  useRequestId,
  useZodForm,
} from '#kit';
import { DEFAULT_GUESTS, type BookingPrefill } from '../bookings/booking-prefill';
import { PartyFields } from '../bookings/form/party-fields';
import { PriceBreakdown } from '../bookings/price-breakdown';
import { StayVerdict } from '../bookings/stay/stay-verdict';
import { announceOffer, OFFER_TEXTS } from './offer-texts';
import { LetterFields } from './letter-fields';
import { useOfferPreview } from './use-offer-preview';

const schema = offeredStaySchema.extend(offerLetterSchema.shape);

function Recipient({ contactId }: { contactId: string }) {
  const contact = useContact(contactId).data;
  if (!contact) return null;
  if (contact.email)
    return (
      <Muted>
        An {fullName(contact)}, {contact.email}
      </Muted>
    );
  return (
    <Notice tone="warning">
      {fullName(contact)} hat keine E-Mail-Adresse. Den Link zum Angebot können Sie danach in der
      Buchung kopieren.
    </Notice>
  );
}

interface OfferDialogProps {
  prefill: BookingPrefill & { contactId: string };
  onClose: () => void;
}

export function OfferDialog({ prefill, onClose }: OfferDialogProps) {
  const { contactId, checkInDate, checkOutDate, source, specialRequests } = prefill;
  const requestId = useRequestId();
  const send = useSendOffer();
  const form = useZodForm(schema, {
    ...{ contactId, checkInDate, checkOutDate, source, specialRequests, requestId },
    numberOfGuests: prefill.numberOfGuests ?? DEFAULT_GUESTS,
    childAges: prefill.childAges ?? [],
    resortTaxExemptGuests: 0,
    agreedPrice: null,
    validDays: null,
    message: '',
  });
  const draft = useWatch({ control: form.control });
  const childAges = draft.childAges?.filter((age) => age != null) ?? [];
  const numberOfGuests = draft.numberOfGuests ?? DEFAULT_GUESTS;
  // Once sent, the offer's own hold would show as a conflict.
  const preview = useOfferPreview(
    { ...draft, childAges, numberOfGuests },
    send.isPending || send.isSuccess,
  );
  const { review, priceList, price, warnings } = preview;

  return (
    <FormDialog
      {...OFFER_TEXTS}
      form={form}
      onClose={onClose}
      onSubmit={async (values) => announceOffer(await send.mutateAsync(values))}
    >
      <Recipient contactId={contactId} />
      <Columns>
        <DayField name="checkInDate" label="Anreise" required />
        <DayField name="checkOutDate" label="Abreise" required />
      </Columns>
      <StayVerdict review={review} />
      {warnings.length > 0 && <Notice tone="warning">{warnings.join(' ')}</Notice>}
      <LoadFailure query={priceList} errorPrefix="Fehler beim Laden der Preise" />
      {price && <PriceBreakdown {...price} />}
      {price === null && <Notice tone="warning">{NO_TARIFF}</Notice>}
      <PartyFields />
      <AmountField
        name="agreedPrice"
        label="Vereinbarter Preis"
        hint="Für die Unterkunft. Leer gilt Ihre Preisliste."
      />
      <LetterFields />
    </FormDialog>
  );
}
