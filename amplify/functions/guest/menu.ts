import { byOrderThenName } from '#domain/display-order';
import { toCents } from '#domain/money/cents';
import type { GuestPage } from '#domain/offers/guest-page';
import {
  describeRule,
  orderableDays,
  orderDeadline,
  servingTimes,
  timedStayOf,
} from '#domain/offers/ordering-rule';
import { isFood } from '#domain/services/service-values';
import type { Row } from '../../data/rows';
import { GUEST } from '../../shared/actors';
import type { GuestFile } from '../../shared/guest/guest-file';
import { allRows } from '../../shared/tables';

export const isOnMenu = (
  item: Row<'ServiceItem'>,
  category: Row<'ServiceCategory'> | undefined,
): boolean => Boolean(item.isActive && item.guestCanOrder && category?.isActive);

export const takesOrders = ({ booking }: GuestFile): boolean => booking.status === 'CONFIRMED';

/** What the guest can still order, and what is ordered. What the hosts entered is theirs to change. */
export async function loadMenu(file: GuestFile): Promise<Pick<GuestPage, 'menu' | 'orders'>> {
  const [categories, items] = await Promise.all([
    allRows('ServiceCategory'),
    allRows('ServiceItem'),
  ]);
  const stay = timedStayOf(file.booking);
  items.sort(byOrderThenName);

  const menu = categories.sort(byOrderThenName).flatMap((category) =>
    items
      .filter((item) => item.categoryId === category.id && isOnMenu(item, category))
      .map((item) => ({
        id: item.id,
        category: category.name,
        name: item.name,
        description: item.description,
        unit: item.unit,
        unitCents: toCents(item.basePrice),
        rule: describeRule(item),
        days: orderableDays(item, stay, file.now),
        times: servingTimes(item),
        isFood: isFood(item),
      })),
  );

  const orders = file.services.map(
    ({ serviceItemId, name, serviceDate, quantity, unitPrice, addedBy, serviceTime, dietNote }) => {
      const rule = items.find(({ id }) => id === serviceItemId) ?? {};
      const isOwn = addedBy === GUEST.id && takesOrders(file);
      const deadline = isOwn && serviceDate ? orderDeadline(rule, serviceDate) : undefined;
      const changeableUntil = deadline && deadline >= file.now ? deadline.toISOString() : null;
      return {
        serviceItemId,
        name,
        serviceDate,
        quantity,
        unitCents: toCents(unitPrice),
        serviceTime,
        dietNote,
        changeableUntil,
      };
    },
  );

  return {
    menu: takesOrders(file) ? menu.filter(({ days }) => days.length > 0) : [],
    orders: orders.sort((a, b) => (a.serviceDate ?? '').localeCompare(b.serviceDate ?? '')),
  };
}
