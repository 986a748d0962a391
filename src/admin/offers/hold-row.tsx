import { Hourglass } from 'lucide-react';
import { formatInstant, formatStay } from '#domain/days/format-day';
import { stayOf } from '#domain/stays/booked-stay';
import { useUpdateBooking } from '#api/bookings/write-booking';
import { useCloseOffer } from '#api/offers/offers';
import type { TodayParts } from '#api/today/today';
import { Button, TodayRow, useAction } from '#kit';

type LapsingHold = TodayParts['holds'][number];

const WITHDRAW = {
  title: 'Angebot schließen?',
  message: 'Die Buchung wird storniert. Der Gast bekommt dazu keine E-Mail.',
  confirmLabel: 'Angebot schließen',
};

function DoneButton({ hold: { id, version, isOffer } }: { hold: LapsingHold }) {
  const close = useCloseOffer();
  const update = useUpdateBooking();
  const { run, pending } = useAction();
  const settle = () =>
    isOffer
      ? close.mutateAsync({ bookingId: id, outcome: 'WITHDRAWN' })
      : update.mutateAsync({ id, version, holdUntil: null });
  const done = () =>
    run(settle, {
      errorPrefix: 'Fehler beim Aktualisieren der Buchung',
      success: isOffer
        ? 'Das Angebot ist geschlossen.'
        : 'Die Buchung bleibt ausstehend, ohne Reservierung.',
      confirm: isOffer ? WITHDRAW : undefined,
    });
  return (
    <Button small pending={pending} onClick={done}>
      Erledigt
    </Button>
  );
}

export function HoldRow({ hold }: { hold: LapsingHold }) {
  const { id, guest, holdUntil, isOffer } = hold;
  const isOver = !holdUntil || new Date(holdUntil) <= new Date();
  const when = holdUntil && `${isOver ? 'Seit' : 'Am'} ${formatInstant(holdUntil)} Uhr`;
  return (
    <TodayRow
      icon={Hourglass}
      tone="warning"
      title={`${isOffer ? 'Angebot' : 'Reservierung'} für ${guest} ${isOver ? 'ist abgelaufen' : 'läuft ab'}`}
      detail={[when, `Aufenthalt ${formatStay(stayOf(hold))}`].filter(Boolean).join(' · ')}
      to={`/admin/bookings/${id}`}
      action={isOver && <DoneButton hold={hold} />}
    />
  );
}
