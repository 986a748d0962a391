import { Banknote, Coins, Undo2 } from 'lucide-react';
import { moneyTasks, type MoneyTask } from '#domain/bookings/money-tasks';
import type { Day } from '#domain/days/day';
import { formatStay } from '#domain/days/format-day';
import { formatCents } from '#domain/money/cents';
import { stayOf } from '#domain/stays/booked-stay';
import type { GuestBooking } from '#api/bookings/booking-guest';
import { useBookingsToday } from '#api/bookings/bookings-today';
import { useDismissLooseEnd } from '#api/bookings/payments';
import { Button, TodayRow, TodayRows, useAction } from '#kit';
import { bookingPath } from '../booking-columns';
import { dueHint } from '../payments/due-hint';
import { taskTitle } from './task-title';

type RowProps = GuestBooking & { task: MoneyTask; today: Day };

const ICONS = {
  DUE: Banknote,
  PAYOUT: Banknote,
  COMMISSION: Banknote,
  RESORT_TAX: Coins,
  REFUND: Undo2,
};

function TaskRow(props: RowProps) {
  const { task, booking, today } = props;
  const dismiss = useDismissLooseEnd();
  const { run, pending } = useAction();
  const title = `${taskTitle(task, props)}: ${formatCents(task.cents)}`;
  const stay = `Aufenthalt ${formatStay(stayOf(booking))}`;
  const row = { title, icon: ICONS[task.kind], to: bookingPath(booking) };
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
    <TodayRows query={useBookingsToday()} errorPrefix="Fehler beim Laden der Buchungen">
      {({ today, bookings }) =>
        bookings.flatMap((row) =>
          moneyTasks(row.booking, today).map((task) => (
            <TaskRow key={`${row.booking.id}/${task.kind}`} {...row} {...{ task, today }} />
          )),
        )
      }
    </TodayRows>
  );
}
