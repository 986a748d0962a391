import { Banknote, Coins, Undo2 } from 'lucide-react';
import type { Day } from '#domain/days/day';
import { formatStay } from '#domain/days/format-day';
import { formatCents } from '#domain/money/cents';
import { stayOf } from '#domain/stays/booked-stay';
import { useDismissLooseEnd } from '#api/bookings/payments';
import type { TodayParts } from '#api/today/today';
import { Button, TodayRow, TodayRows, useAction } from '#kit';
import { dueHint } from '../payments/due-hint';
import { taskTitle } from './task-title';

type RowProps = TodayParts['money'][number] & { today: Day };

const ICONS = {
  DUE: Banknote,
  PAYOUT: Banknote,
  COMMISSION: Banknote,
  RESORT_TAX: Coins,
  REFUND: Undo2,
};

function TaskRow({ task, booking, today }: RowProps) {
  const dismiss = useDismissLooseEnd();
  const { run, pending } = useAction();
  const title = `${taskTitle(task, { guest: booking.guest, booking })}: ${formatCents(task.cents)}`;
  const stay = `Aufenthalt ${formatStay(stayOf(booking))}`;
  const row = { title, icon: ICONS[task.kind], to: `/admin/bookings/${booking.id}` };
  if (task.kind === 'DUE') {
    const tone = task.on < today ? 'danger' : 'warning';
    return <TodayRow {...row} tone={tone} detail={`${dueHint(task.on, today)} · ${stay}`} />;
  }
  const { kind } = task;
  const action = (kind === 'RESORT_TAX' || kind === 'REFUND') && (
    <Button
      small
      pending={pending}
      aria-label={`Ausblenden: ${title}`}
      onClick={() =>
        run(() => dismiss.mutateAsync({ bookingId: booking.id, kind }), {
          errorPrefix: 'Fehler beim Ausblenden',
          success: 'Ausgeblendet. In der Buchung steht der Betrag weiterhin.',
        })
      }
    >
      Ausblenden
    </Button>
  );
  return <TodayRow {...row} detail={stay} action={action} />;
}

/** The rows of "Heute" that concern money. */
export function BookingsToday() {
  return (
    <TodayRows part="money" errorPrefix="Fehler beim Laden der Buchungen">
      {(rows, today) =>
        rows.map((row) => (
          <TaskRow key={`${row.booking.id}/${row.task.kind}`} {...row} today={today} />
        ))
      }
    </TodayRows>
  );
}
