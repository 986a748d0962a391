import { CalendarRange } from 'lucide-react';
import { gapId } from '#domain/availability/gaps';
import { countNights, yearOf, type Stay } from '#domain/days/day';
import { formatNights, formatStay } from '#domain/days/format-day';
import { useDismissGap } from '#api/availability/new-gaps';
import { Button, TodayRow, TodayRows, useAction } from '#kit';

function waitingText(names: string[]): string {
  if (names.length === 0) return 'Auf der Warteliste passt niemand dazu.';
  return `Von der Warteliste passt: ${names.join(', ')}.`;
}

function GapRow({ gap, fitting }: { gap: Stay; fitting: string[] }) {
  const dismiss = useDismissGap();
  const { run, pending } = useAction();
  const tick = () => run(() => dismiss.mutateAsync(gap), { errorPrefix: 'Fehler beim Abhaken' });
  return (
    <TodayRow
      icon={CalendarRange}
      title={`Neue Lücke: ${formatStay(gap)} (${formatNights(countNights(gap))})`}
      detail={`Gäste bekommen sie ohne Mindestaufenthalt und Zuschlag. ${waitingText(fitting)}`}
      to={`/admin/bookings?tab=year&year=${yearOf(gap.checkIn)}`}
      action={
        <Button small pending={pending} onClick={tick}>
          Gesehen
        </Button>
      }
    />
  );
}

export function GapsToday() {
  return (
    <TodayRows part="gaps" errorPrefix="Fehler beim Laden der Lücken">
      {(found) => found.map((row) => <GapRow key={gapId(row.gap)} {...row} />)}
    </TodayRows>
  );
}
