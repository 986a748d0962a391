import { useState } from 'react';
import { shortDay } from '#domain/days/day-wording';
import type { GuestMenuItem, GuestOrder, GuestPage } from '#domain/offers/guest-page';
import { MAX_ORDER_DAYS } from '#domain/services/serving';
import { useSaveGuestOrder } from '#api/guest/guest-page';
import { alerts } from '#ui/alerts';
import { Button } from '#ui/button';
import { Notice } from '#ui/notice';
import { useUnsavedInput } from '#ui/unsaved-input';
import { Small } from '../parts/card';
import { Disclosure } from '../parts/disclosure';
import { ServingFields, type Serving } from './serving-fields';

interface ServingFormProps {
  token: string;
  item: GuestMenuItem;
  order: GuestOrder;
  serviceDates: string[];
}

function ServingForm({ token, item, order, serviceDates }: ServingFormProps) {
  const save = useSaveGuestOrder(token);
  const [typed, setTyped] = useState<Serving>();
  useUnsavedInput(typed !== undefined);
  const { serviceItemId, quantity, unitCents, serviceTime, dietNote } = order;
  const serving = typed ?? { serviceTime: serviceTime ?? '', dietNote: dietNote ?? '' };

  function change() {
    const unchanged = { serviceItemId, serviceDates, quantity, unitCents, shownQuantity: quantity };
    const onSuccess = () => {
      setTyped(undefined);
      alerts.success('Ihre Änderung ist gespeichert.');
    };
    save.mutate({ ...unchanged, ...serving }, { onSuccess });
  }

  return (
    <Disclosure label={`Uhrzeit oder Hinweis ändern: ${item.name}`}>
      <Small>Gilt für {serviceDates.map(shortDay).join(', ')}</Small>
      <ServingFields item={item} value={serving} onChange={setTyped} />
      {save.error && <Notice tone="danger">{save.error.message}</Notice>}
      <Button pending={save.isPending} onClick={change}>
        Änderung speichern
      </Button>
    </Disclosure>
  );
}

const kindOf = (order: GuestOrder) =>
  JSON.stringify([
    order.serviceItemId,
    order.quantity,
    order.unitCents,
    order.serviceTime,
    order.dietNote,
  ]);

/** One form for all the days that are ordered alike and can still be changed. */
export function ChangeServing({ token, page }: { token: string; page: GuestPage }) {
  const open = page.orders.filter(({ changeableUntil }) => changeableUntil);
  return open.map((order) => {
    const alike = open.filter((other) => kindOf(other) === kindOf(order));
    const item = page.menu.find(({ id }) => id === order.serviceItemId);
    if (alike[0] !== order || !item || !(item.isFood || item.times.length > 0)) return null;
    const serviceDates = alike
      .flatMap(({ serviceDate }) => serviceDate ?? [])
      .slice(0, MAX_ORDER_DAYS);
    return (
      <ServingForm
        key={`${item.id}/${order.serviceDate}`}
        {...{ token, item, order, serviceDates }}
      />
    );
  });
}
