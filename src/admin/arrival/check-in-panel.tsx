import { IdCard, Pencil, Printer } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { babyThingsOf } from '#domain/arrival/check-in';
import { keptUntil } from '#domain/arrival/registration';
import { isFirm } from '#domain/bookings/booking-values';
import { formatDay } from '#domain/days/format-day';
import { useCheckIn, type BookingCheckIn } from '#api/arrival/check-in';
import type { Booking } from '#api/bookings/bookings';
import { Button, Fact, Facts, Muted, Panel, QueryFrame, Row, TypedText, useCurrentDay } from '#kit';
import { CheckInDialog } from './check-in-dialog';
import { GuestCardDialog } from './guest-card-dialog';
import { PaperStepButton } from './paper-step-button';
import { RegistrationSheet } from './registration-sheet';

interface Props {
  booking: Booking;
  checkIn: BookingCheckIn;
}

function registrationState({ booking, checkIn: { nationality, signedOn } }: Props) {
  if (signedOn) return `Unterschrieben. Aufbewahren bis ${formatDay(keptUntil(booking))}.`;
  if (nationality === 'FOREIGN') return 'Am Tag der Ankunft unterschreiben lassen';
  return nationality ? 'Nicht nötig' : 'Staatsangehörigkeit noch nicht bekannt';
}

function Answers({ booking, checkIn }: Props) {
  const { arrivalTime, companions, message } = checkIn;
  const things = babyThingsOf(checkIn).join(', ');
  return (
    <Facts>
      <Fact label="Ankunft gegen">{arrivalTime && `${arrivalTime} Uhr`}</Fact>
      {companions && <Fact label="Mitreisende">{companions}</Fact>}
      {things && <Fact label="Bereitstellen">{things}</Fact>}
      <Fact label="Meldeschein">{registrationState({ booking, checkIn })}</Fact>
      {message && (
        <Fact wide label="Nachricht">
          <TypedText>{message}</TypedText>
        </Fact>
      )}
    </Facts>
  );
}

function LoadedPanel({ booking, checkIn }: Props) {
  const today = useCurrentDay();
  const linked = useLocation().hash === '#meldeschein' ? 'sheet' : undefined;
  const [open, setOpen] = useState<'answers' | 'sheet' | 'card' | undefined>(linked);
  const close = () => setOpen(undefined);
  const isAnswered = checkIn.version > 0;
  const isForeign = checkIn.nationality === 'FOREIGN';
  const isKept = today <= keptUntil(booking);
  return (
    <>
      {checkIn.isOutdated && <Muted>Diese Angaben galten für einen anderen Anreisetag.</Muted>}
      {isAnswered && <Answers {...{ booking, checkIn }} />}
      {!isAnswered && (
        <Muted>
          {isKept
            ? 'Der Gast hat noch nicht eingecheckt.'
            : 'Ein Check-in wird ein Jahr nach der Abreise gelöscht.'}
        </Muted>
      )}
      <Row>
        {isKept && (
          <Button small icon={Pencil} onClick={() => setOpen('answers')}>
            {isAnswered ? 'Check-in ändern' : 'Check-in eintragen'}
          </Button>
        )}
        {isForeign && (
          <Button small icon={Printer} onClick={() => setOpen('sheet')}>
            Meldeschein drucken
          </Button>
        )}
        {isForeign && today >= booking.checkInDate && (
          <PaperStepButton id={booking.id} step={checkIn.signedOn ? 'NOT_SIGNED' : 'SIGNED'} />
        )}
        <Button small icon={IdCard} onClick={() => setOpen('card')}>
          {booking.guestCardNumber ? 'Gästekarte ändern' : 'Gästekarte notieren'}
        </Button>
      </Row>
      {booking.guestCardNumber && (
        <Facts>
          <Fact wide label="Gästekarte">
            {booking.guestCardNumber}
          </Fact>
        </Facts>
      )}
      {open === 'answers' && <CheckInDialog checkIn={checkIn} onClose={close} />}
      {open === 'card' && <GuestCardDialog booking={booking} onClose={close} />}
      {open === 'sheet' && isForeign && (
        <RegistrationSheet stay={booking} forms={checkIn.forms} onClose={close} />
      )}
    </>
  );
}

function FirmPanel({ booking }: { booking: Booking }) {
  return (
    <Panel title="Ankunft">
      <QueryFrame query={useCheckIn(booking.id)} errorPrefix="Fehler beim Laden des Check-ins">
        {(checkIn) => <LoadedPanel {...{ booking, checkIn }} />}
      </QueryFrame>
    </Panel>
  );
}

export function CheckInPanel({ booking }: { booking: Booking }) {
  return isFirm(booking) && !booking.guestErasedAt ? <FirmPanel booking={booking} /> : null;
}
