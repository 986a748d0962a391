import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { berlinDay } from '#domain/days/berlin-time';
import type { Day } from '#domain/days/day';
import { parseInput } from '#domain/input/parse-input';
import { formatEuros, toCents } from '#domain/money/cents';
import { orderSchema } from '#domain/offers/offer-input';
import { refuseConflict } from '#domain/offers/order-conflict';
import {
  deadlineProblem,
  orderProblem,
  timedStayOf,
  timeProblem,
} from '#domain/offers/ordering-rule';
import { Refusal } from '#domain/refusal';
import { GUEST } from '../../shared/actors';
import { addService, putService, removeService } from '../../shared/bookings/booking-services';
import { loadHouse } from '../../shared/guest/describe-booking';
import type { GuestFile } from '../../shared/guest/guest-file';
import { tellHosts } from '../../shared/guest/tell-hosts';
import { idFrom } from '../../shared/ids';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { limitPerDay } from './daily-limit';
import { isOnMenu, takesOrders } from './menu';
import { openByToken } from './open-by-token';
import { pageOf } from './page-of';

type Order = z.output<typeof orderSchema>;

/** Each change is a line in the booking's history, which one link must not be able to flood. */
const REQUESTS_PER_DAY = 100;

function refuse(problem: string | undefined): void {
  if (problem) throw new Refusal('INVALID', problem);
}

/** False where it is already as wanted. */
async function setOrder(
  tx: Transaction,
  file: GuestFile,
  order: Order,
  serviceDate: Day,
): Promise<boolean> {
  const { serviceItemId, quantity } = order;
  const own = file.services.find(
    (service) =>
      service.addedBy === GUEST.id &&
      service.serviceItemId === serviceItemId &&
      service.serviceDate === serviceDate,
  );
  const { serviceTime = own?.serviceTime, dietNote = own?.dietNote } = order;
  const isServedAlike =
    (own?.serviceTime ?? null) === (serviceTime ?? null) &&
    (own?.dietNote ?? null) === (dietNote ?? null);
  if ((own?.quantity ?? 0) === quantity && (!own || isServedAlike)) return false;
  const others = file.services.filter((service) => service !== own);
  refuseConflict(order, serviceDate, own?.quantity ?? 0, others);
  const item = await tx.get('ServiceItem', serviceItemId);

  if (own && quantity === 0) {
    refuse(deadlineProblem(item ?? {}, serviceDate, tx.now));
    await removeService(tx, file, own, GUEST);
    return true;
  }
  if (!item || !isOnMenu(item, await tx.get('ServiceCategory', item.categoryId))) {
    throw new Refusal('INVALID', 'Das können Sie hier leider nicht bestellen.');
  }
  const stay = timedStayOf(file.booking);
  refuse(orderProblem(item, stay, serviceDate, tx.now));
  if (serviceTime && serviceTime !== own?.serviceTime)
    refuse(timeProblem(item, stay, serviceDate, serviceTime));
  const unitPrice = own?.unitPrice ?? item.basePrice;
  if (toCents(unitPrice) !== order.unitCents) {
    throw new Refusal(
      'STALE',
      `Der Preis beträgt jetzt ${formatEuros(unitPrice)}. Bitte prüfen Sie Ihre Bestellung noch einmal.`,
    );
  }
  const wanted = { quantity, serviceTime, dietNote };
  if (own) await putService(tx, file, { ...own, ...wanted }, GUEST);
  else
    await addService(tx, file, { id: randomUUID(), serviceItemId, serviceDate, ...wanted }, GUEST);
  return true;
}

/** Once a day is enough: "Heute" always has the current list. */
function announceOrder(tx: Transaction, file: GuestFile): Promise<void> {
  const notice = {
    title: 'Bestellung vom Gast',
    message: 'Frühstück oder Extras wurden geändert.',
  };
  return tellHosts(tx, file, notice, idFrom('order-notice', file.booking.id, berlinDay(tx.now)));
}

export const saveGuestOrder: Operation<'saveGuestOrder'> = async ({ input }) => {
  const before = await transact((tx) => openByToken(tx, input.token));
  const order = parseInput(orderSchema, input);
  await limitPerDay('guest-orders', REQUESTS_PER_DAY, before);

  const file = await transact(async (tx) => {
    let file = await openByToken(tx, input.token);
    let changed = false;
    if (!takesOrders(file)) refuse('Bestellen können Sie nur zu einer bestätigten Buchung.');
    for (const day of order.serviceDates) {
      changed = (await setOrder(tx, file, order, day)) || changed;
      file = await openByToken(tx, input.token);
    }
    if (changed) await announceOrder(tx, file);
    return file;
  });
  return pageOf(file, await loadHouse());
};
