import { Phone, Send, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { isFromPortal } from '#domain/bookings/booking-values';
import { formatInstant } from '#domain/days/format-day';
import { formatEuros } from '#domain/money/cents';
import { guestStage } from '#domain/offers/guest-stage';
import { OFFER_OUTCOME_LABELS } from '#domain/offers/offer-values';
import type { Row as Stored } from '#api/client';
import { useCloseOffer, type GuestRecords } from '#api/offers/offers';
import { RichText } from '#ui/rich-text';
import { Button, Dialog, Fact, Facts, Row, useAction } from '#kit';
import { announceSaved } from '../bookings/announce-saved';
import { OfferAgainDialog } from './offer-again-dialog';

interface OfferSectionProps {
  booking: Stored<'Booking'>;
  offer: GuestRecords['offer'];
}

function standing(booking: Stored<'Booking'>, offer: Stored<'Offer'>): string {
  if (offer.outcome && offer.closedAt) {
    return `${OFFER_OUTCOME_LABELS[offer.outcome]} am ${formatInstant(offer.closedAt)} Uhr`;
  }
  const stage = guestStage(booking, offer, new Date());
  if (stage === 'OFFERED' && booking.holdUntil && new Date(booking.holdUntil) > new Date())
    return `Offen bis ${formatInstant(booking.holdUntil)} Uhr`;
  if (stage === 'OFFERED' && offer.bookableUntil)
    return `Ohne Reservierung buchbar bis ${formatInstant(offer.bookableUntil)} Uhr`;
  if (stage === 'EXPIRED') return 'Abgelaufen, die Nächte sind nicht mehr reserviert';
  return stage === 'BOOKED' ? 'Von Ihnen bestätigt' : 'Mit der Buchung storniert';
}

function CloseButtons({ booking }: Pick<OfferSectionProps, 'booking'>) {
  const close = useCloseOffer();
  const { run, pending } = useAction();
  const closeAs = (outcome: 'ACCEPTED_BY_PHONE' | 'WITHDRAWN', done: string) => async () =>
    announceSaved(done, await close.mutateAsync({ bookingId: booking.id, outcome }));

  const accept = () =>
    run(closeAs('ACCEPTED_BY_PHONE', 'Die Buchung ist bestätigt.'), {
      errorPrefix: 'Fehler beim Eintragen der Zusage',
      confirm: {
        title: 'Hat der Gast zugesagt?',
        message: booking.mailsMuted
          ? 'Die Buchung wird bestätigt. Ihre Mails sind stummgeschaltet, der Gast bekommt also keine.'
          : 'Die Buchung wird bestätigt, und der Gast bekommt die Bestätigung mit Ihren Bedingungen per E-Mail.',
        confirmLabel: 'Buchung bestätigen',
      },
    });
  const withdraw = () =>
    run(closeAs('WITHDRAWN', 'Das Angebot ist zurückgezogen.'), {
      errorPrefix: 'Fehler beim Zurückziehen des Angebots',
      confirm: {
        title: 'Angebot zurückziehen?',
        message:
          'Die Nächte werden frei, und der Gast kann nicht mehr buchen. Er bekommt dazu keine E-Mail.',
        confirmLabel: 'Zurückziehen',
        danger: true,
      },
    });
  return (
    <>
      <Button small icon={Phone} pending={pending} onClick={accept}>
        Zusage eintragen
      </Button>
      <Button small icon={Undo2} pending={pending} onClick={withdraw}>
        Angebot zurückziehen
      </Button>
    </>
  );
}

export function OfferSection({ booking, offer }: OfferSectionProps) {
  const [dialog, setDialog] = useState<'offer' | 'terms'>();
  const close = () => setDialog(undefined);
  const canOffer = booking.status === 'PENDING' && !isFromPortal(booking);
  return (
    <>
      {offer && (
        <Facts>
          <Fact
            wide
            label={`${offer.bookableUntil ? 'Sofortbuchung' : 'Angebot'} vom ${formatInstant(offer.offeredAt)} Uhr`}
          >
            {standing(booking, offer)}
          </Fact>
          {offer.acceptedTotal != null && (
            <Fact label="Angenommener Preis mit Gästebeitrag">
              {formatEuros(offer.acceptedTotal)}
            </Fact>
          )}
        </Facts>
      )}
      {(canOffer || offer?.acceptedTerms) && (
        <Row>
          {canOffer && (
            <Button small icon={Send} onClick={() => setDialog('offer')}>
              {offer ? 'Angebot erneut senden' : 'Als Angebot senden'}
            </Button>
          )}
          {canOffer && offer && !offer.outcome && <CloseButtons booking={booking} />}
          {offer?.acceptedTerms && (
            <Button small onClick={() => setDialog('terms')}>
              Angenommene Bedingungen
            </Button>
          )}
        </Row>
      )}
      {dialog === 'offer' && (
        <OfferAgainDialog bookingId={booking.id} message={offer?.message ?? ''} onClose={close} />
      )}
      {dialog === 'terms' && (
        <Dialog title="Angenommene Bedingungen" size="large" onClose={close}>
          <RichText markdown={offer?.acceptedTerms ?? ''} />
        </Dialog>
      )}
    </>
  );
}
