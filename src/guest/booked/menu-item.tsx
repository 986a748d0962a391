import { useState } from 'react';
import type { Day } from '#domain/days/day';
import { shortDay } from '#domain/days/day-wording';
import { formatCents } from '#domain/money/cents';
import type { GuestMenuItem, GuestPage } from '#domain/offers/guest-page';
import { MAX_ORDER_QUANTITY } from '#domain/offers/offer-values';
import { orderedOn } from '#domain/offers/order-conflict';
import { lastDietNote, MAX_ORDER_DAYS } from '#domain/services/serving';
import { useSaveGuestOrder } from '#api/guest/guest-page';
import { alerts } from '#ui/alerts';
import { Button } from '#ui/button';
import { Fact, FactList } from '#ui/fact-list';
import { Choice, FieldRow, SelectField } from '#ui/fields';
import { Notice } from '#ui/notice';
import { useUnsavedInput } from '#ui/unsaved-input';
import { Small } from '../parts/card';
import { Disclosure } from '../parts/disclosure';
import styles from './menu-item.module.css';
import { ServingFields, type Serving } from './serving-fields';

const QUANTITIES = Array.from({ length: MAX_ORDER_QUANTITY }, (_, index) => index + 1);

interface MenuItemProps {
  token: string;
  item: GuestMenuItem;
  page: GuestPage;
}

export function MenuItem({ token, item, page }: MenuItemProps) {
  const save = useSaveGuestOrder(token);
  const [ticked, setTicked] = useState<Day[]>([]);
  const [quantity, setQuantity] = useState(item.unit.includes('Person') ? page.numberOfGuests : 1);
  const [inAddition, setInAddition] = useState(false);
  const undated = orderedOn(page.orders, item.id, null);
  const isOrdered = (day: Day) => orderedOn(page.orders, item.id, day) > 0;
  // A ticked day may since have passed its deadline, or have been ordered on another device.
  const serviceDates = item.days.filter((day) => ticked.includes(day) && !isOrdered(day));
  useUnsavedInput(serviceDates.length > 0);
  const everyDay = item.days.filter((day) => !isOrdered(day)).slice(0, MAX_ORDER_DAYS);
  const isMorning = item.times.some((time) => time < '12:00');
  const [typed, setTyped] = useState<Serving>();
  const serving = typed ?? {
    serviceTime: '',
    dietNote: item.isFood ? lastDietNote(page.orders) : '',
  };

  function order() {
    const onSuccess = () => {
      setTicked([]);
      setInAddition(false);
      alerts.success(`${item.name} ist bestellt. Vielen Dank!`);
    };
    save.mutate(
      {
        serviceItemId: item.id,
        serviceDates,
        quantity,
        unitCents: item.unitCents,
        shownQuantity: 0,
        inAddition,
        ...serving,
      },
      { onSuccess },
    );
  }

  const price = (
    <span className={styles.price}>
      {formatCents(item.unitCents)} <small>{item.unit}</small>
    </span>
  );
  return (
    <Disclosure label={item.name} aside={price}>
      {item.description && <p>{item.description}</p>}
      <Small>{item.rule}</Small>
      {undated > 0 && (
        <Notice tone="info">
          Für Ihren Aufenthalt haben wir schon {undated} × {item.name} eingetragen.
        </Notice>
      )}
      <fieldset className={styles.days}>
        <legend>An welchen Tagen?</legend>
        {everyDay.length > 1 && (
          <label className={styles.every}>
            <input
              type="checkbox"
              name="everyDay"
              checked={everyDay.every((day) => ticked.includes(day))}
              onChange={({ target }) => setTicked(target.checked ? everyDay : [])}
            />
            {isMorning ? 'Jeden Morgen' : 'An allen Tagen'}
          </label>
        )}
        {item.days.map((day) => (
          <label key={day}>
            <input
              type="checkbox"
              name="serviceDates"
              value={day}
              disabled={isOrdered(day)}
              checked={isOrdered(day) || ticked.includes(day)}
              onChange={({ target }) =>
                setTicked(
                  target.checked ? [...ticked, day] : ticked.filter((other) => other !== day),
                )
              }
            />
            {shortDay(day)}
          </label>
        ))}
      </fieldset>
      <FieldRow tight>
        <SelectField
          label="Anzahl pro Tag"
          name="quantity"
          value={quantity}
          onChange={({ target }) => setQuantity(Number(target.value))}
        >
          {QUANTITIES.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </SelectField>
      </FieldRow>
      <ServingFields item={item} value={serving} onChange={setTyped} />
      {undated > 0 && (
        <Choice
          type="checkbox"
          name="inAddition"
          label="Ich möchte das zusätzlich bestellen"
          checked={inAddition}
          onChange={({ target }) => setInAddition(target.checked)}
        />
      )}
      {save.error && <Notice tone="danger">{save.error.message}</Notice>}
      {serviceDates.length > 0 && (
        <>
          <FactList>
            <Fact
              variant="total"
              name="Zusammen"
              note={`${serviceDates.length * quantity} × ${item.name}`}
            >
              {formatCents(serviceDates.length * quantity * item.unitCents)}
            </Fact>
          </FactList>
          <Button pending={save.isPending} onClick={order}>
            Zahlungspflichtig bestellen
          </Button>
        </>
      )}
    </Disclosure>
  );
}
