import { offerLetterSchema } from '#domain/offers/offer-input';
import { useSendOffer } from '#api/offers/offers';
import { FormDialog, Muted, useRequestId, useZodForm } from '#kit';
import { announceOffer, OFFER_TEXTS } from './offer-texts';
import { LetterFields } from './letter-fields';

interface OfferAgainDialogProps {
  bookingId: string;
  message: string;
  onClose: () => void;
}

/** Offers a booking that is already there. */
export function OfferAgainDialog({ bookingId, message, onClose }: OfferAgainDialogProps) {
  const send = useSendOffer();
  const form = useZodForm(offerLetterSchema, {
    message,
    validDays: null,
    requestId: useRequestId(),
  });
  return (
    <FormDialog
      {...OFFER_TEXTS}
      form={form}
      onClose={onClose}
      onSubmit={async (values) => announceOffer(await send.mutateAsync({ ...values, bookingId }))}
    >
      <Muted>
        Angeboten werden Zeitraum und Preis dieser Buchung, zu Ihren heutigen Bedingungen. Die Frist
        beginnt heute.
      </Muted>
      <LetterFields />
    </FormDialog>
  );
}
