import { offerLetterSchema } from '../../../domain/offers/offer-input';
import { useSendOffer } from '../../api/offers/offers';
import { useRequestId } from '../bookings/use-request-id';
import { FormDialog, Muted, useZodForm } from '../kit';
import { announceOffer } from './announce-offer';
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
      title="Angebot machen"
      form={form}
      onClose={onClose}
      submitLabel="Angebot senden"
      pendingLabel="Wird gesendet..."
      errorPrefix="Das Angebot wurde nicht gesendet"
      onSubmit={async (values) => announceOffer(await send.mutateAsync({ ...values, bookingId }))}
    >
      <Muted>Angeboten werden Zeitraum und Preis dieser Buchung. Die Frist beginnt heute.</Muted>
      <LetterFields />
    </FormDialog>
  );
}
