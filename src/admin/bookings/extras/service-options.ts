import { formatEuros } from '#domain/money/cents';
import type { ServiceItem, Services } from '#api/services/services';
import type { Option } from '#kit';

/** Active services in active categories. */
export function offeredServices({ categories, items }: Services): Services {
  const active = categories.filter(({ isActive }) => isActive);
  return {
    categories: active,
    items: active.flatMap(({ id }) =>
      items.filter((item) => item.isActive && item.categoryId === id),
    ),
  };
}

export const serviceOption = ({ id, name, basePrice, unit }: ServiceItem): Option => ({
  value: id,
  label: `${name} (${formatEuros(basePrice)} ${unit})`,
});
