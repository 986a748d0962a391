import { sum } from '../money/cents';

export interface Portion {
  name: string;
  quantity: number;
}

/** Equal things added up, by name. */
export const portionsOf = (orders: readonly Portion[]): Portion[] =>
  [...new Set(orders.map(({ name }) => name))]
    .sort((a, b) => a.localeCompare(b, 'de'))
    .map((name) => ({
      name,
      quantity: sum(orders.filter((order) => order.name === name).map(({ quantity }) => quantity)),
    }));

/** "4 × Frühstückskorb, 2 × Leihfahrrad" */
export const kitchenList = (orders: readonly Portion[]): string =>
  portionsOf(orders)
    .map(({ name, quantity }) => `${quantity} × ${name}`)
    .join(', ');
