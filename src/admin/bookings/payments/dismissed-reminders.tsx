import { DISMISSED_FIELDS, looseEndsOf } from '#domain/bookings/loose-ends';
import { toCents } from '#domain/money/cents';
import { useDismissLooseEnd } from '#api/bookings/payments';
import { Button, Notice, useAction } from '#kit';
import type { PaymentState } from './payment-state';

const SUBJECTS = { RESORT_TAX: 'den offenen Gästebeitrag', REFUND: 'die Erstattung' };

export function DismissedReminders({ booking, today }: PaymentState) {
  const dismiss = useDismissLooseEnd();
  const { run, pending } = useAction();
  const undismissed = { ...booking, resortTaxDismissedAmount: null, refundDismissedAmount: null };
  return looseEndsOf(undismissed, today)
    .filter(({ kind, cents }) => cents === toCents(booking[DISMISSED_FIELDS[kind]]))
    .map(({ kind }) => {
      const undo = () =>
        run(() => dismiss.mutateAsync({ bookingId: booking.id, kind, undo: true }), {
          errorPrefix: 'Fehler beim Einblenden',
        });
      const action = (
        <Button small pending={pending} onClick={undo}>
          Wieder erinnern
        </Button>
      );
      return (
        <Notice key={kind} action={action}>
          „Heute“ erinnert nicht mehr an {SUBJECTS[kind]}.
        </Notice>
      );
    });
}
