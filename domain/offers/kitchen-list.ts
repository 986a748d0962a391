import { sum } from '../money/cents';

/** "4 × Frühstückskorb, 2 × Leihfahrrad": what to prepare, equal things added up. */
export function kitchenList(orders: readonly { name: string; quantity: number }[]): string {
  const names = [...new Set(orders.map(({ name }) => name))].sort((a, b) =>
    a.localeCompare(b, 'de'),
  );
  const count = (name: string) =>
    sum(orders.filter((order) => order.name === name).map(({ quantity }) => quantity));
  return names.map((name) => `${count(name)} × ${name}`).join(', ');
}
