import { shortDay } from '#domain/days/day-wording';
import { formatCents } from '#domain/money/cents';
import type { GuestOrder } from '#domain/offers/guest-page';
import { clockText } from '#domain/texts/wording';
import { useSaveGuestOrder } from '#api/guest/guest-page';
import { alerts } from '#ui/alerts';
import { Button } from '#ui/button';
import { Fact, FactList } from '#ui/fact-list';

export function OrderList({ token, orders }: { token: string; orders: GuestOrder[] }) {
  const save = useSaveGuestOrder(token);

  function cancel({ serviceItemId, unitCents, name, quantity }: GuestOrder, day: string) {
    const order = { serviceItemId, unitCents, serviceDates: [day], shownQuantity: quantity };
    save.mutateAsync({ ...order, quantity: 0 }).then(
      () => alerts.success(`${name} für ${shortDay(day)} ist abbestellt.`),
      (error: Error) => alerts.error(error.message),
    );
  }

  return (
    <>
      <h3>Bestellt</h3>
      <FactList>
        {orders.map((order, index) => {
          const { name, quantity, serviceDate: day, serviceTime, dietNote } = order;
          const note = [day && shortDay(day), serviceTime && clockText(serviceTime), dietNote];
          return (
            <Fact
              key={index}
              name={`${quantity} × ${name}`}
              note={note.filter(Boolean).join(' · ')}
            >
              {formatCents(quantity * order.unitCents)}
              {day && order.changeableUntil && (
                <Button
                  variant="quiet"
                  aria-label={`${name} für ${shortDay(day)} abbestellen`}
                  pending={save.isPending}
                  onClick={() => cancel(order, day)}
                >
                  Abbestellen
                </Button>
              )}
            </Fact>
          );
        })}
      </FactList>
    </>
  );
}
