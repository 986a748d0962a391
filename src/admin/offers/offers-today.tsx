import { Croissant } from 'lucide-react';
import { addDays } from '#domain/days/day';
import { kitchenList } from '#domain/offers/kitchen-list';
import { clockText } from '#domain/texts/wording';
import type { TodayParts } from '#api/today/today';
import { TodayRow, TodayRows } from '#kit';
import { MissedWishRow } from './end-waiting';
import { HoldRow } from './hold-row';
import { WaitingRow } from './waiting-row';

type KitchenOrder = TodayParts['kitchen'][number];

/** One row per booking: on a day of turnover two parties may have ordered. */
function KitchenRows({ when, orders }: { when: string; orders: KitchenOrder[] }) {
  return [...new Set(orders.map(({ bookingId }) => bookingId))].map((id) => {
    const own = orders.filter(({ bookingId }) => bookingId === id);
    const details = own.flatMap(({ guest, serviceTime, dietNote, notes }) => [
      guest,
      serviceTime && clockText(serviceTime),
      dietNote,
      notes,
    ]);
    return (
      <TodayRow
        key={id}
        icon={Croissant}
        title={`Küchenliste für ${when}: ${kitchenList(own)}`}
        detail={[...new Set(details)].filter(Boolean).join(' · ')}
        to="/admin/kitchen"
      />
    );
  });
}

export function OffersToday() {
  const on = (day: string) => (order: KitchenOrder) => order.serviceDate === day;
  return (
    <>
      <TodayRows part="holds" errorPrefix="Fehler beim Laden der Reservierungen">
        {(rows) => rows.map((hold) => <HoldRow key={hold.id} hold={hold} />)}
      </TodayRows>
      <TodayRows part="kitchen" errorPrefix="Fehler beim Laden der Küchenliste">
        {(orders, today) => (
          <>
            <KitchenRows when="heute" orders={orders.filter(on(today))} />
            <KitchenRows when="morgen" orders={orders.filter(on(addDays(today, 1)))} />
          </>
        )}
      </TodayRows>
      <TodayRows part="waitingList" errorPrefix="Fehler beim Laden der Warteliste">
        {({ fitting, missed }) => [
          ...fitting.map((contact) => <WaitingRow key={contact.id} contact={contact} />),
          ...missed.map((contact) => <MissedWishRow key={contact.id} contact={contact} />),
        ]}
      </TodayRows>
    </>
  );
}
