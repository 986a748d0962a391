import { CalendarRange } from 'lucide-react';
import { gapId } from '#domain/availability/gaps';
import { fullName } from '#domain/contacts/full-name';
import { countNights, yearOf, type Day, type Stay } from '#domain/days/day';
import { formatNights, formatStay } from '#domain/days/format-day';
import { useDismissGap, useNewGaps } from '#api/availability/new-gaps';
import { useWaitingList } from '#api/offers/waiting-list';
import { usePublicSettings } from '#api/settings/public-settings';
import { Button, joinQueries, TodayRow, TodayRows, useAction } from '#kit';

function waitingText(names: string[] | undefined): string {
  if (!names) return '';
  if (names.length === 0) return 'Auf der Warteliste passt niemand dazu.';
  return `Von der Warteliste passt: ${names.join(', ')}.`;
}

function GapRow({ gap, today }: { gap: Stay; today: Day }) {
  const dismiss = useDismissGap();
  const { run, pending } = useAction();
  const names = useWaitingList(today)
    .data?.fitting.filter(
      ({ checkInDate, checkOutDate }) => gap.checkIn <= checkInDate && checkOutDate <= gap.checkOut,
    )
    .map(fullName);
  const tick = () => run(() => dismiss.mutateAsync(gap), { errorPrefix: 'Fehler beim Abhaken' });
  return (
    <TodayRow
      icon={CalendarRange}
      title={`Neue Lücke: ${formatStay(gap)} (${formatNights(countNights(gap))})`}
      detail={`Gäste bekommen sie ohne Mindestaufenthalt und Zuschlag. ${waitingText(names)}`}
      to={`/admin/bookings?tab=year&year=${yearOf(gap.checkIn)}`}
      action={
        <Button small pending={pending} onClick={tick}>
          Gesehen
        </Button>
      }
    />
  );
}

export function GapsToday({ today }: { today: Day }) {
  const settings = usePublicSettings();
  const gaps = useNewGaps(today, settings.data?.priceRules.gapNights);
  return (
    <TodayRows
      query={joinQueries(gaps.data, [settings, gaps])}
      errorPrefix="Fehler beim Laden der Lücken"
    >
      {(found) => found.map((gap) => <GapRow key={gapId(gap)} {...{ gap, today }} />)}
    </TodayRows>
  );
}
