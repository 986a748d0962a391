import { ChevronLeft, ChevronRight, Croissant, Printer } from 'lucide-react';
import { addDays, isDay, later, type Day } from '#domain/days/day';
import { formatStay } from '#domain/days/format-day';
import { KITCHEN_DAYS } from '#domain/kitchen/kitchen-week';
import { useKitchenWeek } from '#api/kitchen/kitchen-week';
import { Button, Empty, IconButton, Page, QueryFrame, useAddressParam, useCurrentDay } from '#kit';
import { WeekSheet } from './week-sheet';

export function KitchenPage() {
  const today = useCurrentDay();
  const [[asked], choose] = useAddressParam('from');
  const first = isDay(asked) ? later(asked, today) : today;
  const show = (day: Day) => choose(day > today ? [day] : []);
  const query = useKitchenWeek(first);

  const actions = (
    <>
      <IconButton
        icon={ChevronLeft}
        label="Vorherige Woche"
        disabled={first === today}
        onClick={() => show(addDays(first, -KITCHEN_DAYS))}
      />
      <IconButton
        icon={ChevronRight}
        label="Nächste Woche"
        onClick={() => show(addDays(first, KITCHEN_DAYS))}
      />
      <Button variant="primary" icon={Printer} disabled={!query.data} onClick={() => print()}>
        Drucken
      </Button>
    </>
  );
  return (
    <Page
      title="Küchenliste"
      subtitle={formatStay({ checkIn: first, checkOut: addDays(first, KITCHEN_DAYS - 1) })}
      actions={actions}
    >
      <QueryFrame query={query} errorPrefix="Fehler beim Laden der Küchenliste">
        {(week) =>
          week.shopping.length + week.other.length + week.undated.length > 0 ? (
            <WeekSheet week={week} />
          ) : (
            <Empty icon={Croissant}>Für diese Woche ist nichts bestellt.</Empty>
          )
        }
      </QueryFrame>
    </Page>
  );
}
