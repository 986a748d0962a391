import { expect, test } from 'vitest';
import { taskTitle } from './task-title';

test.each([
  ['RESORT_TAX', null, 'Gästebeitrag von Erika Muster kassieren'],
  ['RESORT_TAX', '2031-01-01T00:00:00Z', 'Gästebeitrag von einem gelöschten Gast kassieren'],
  ['REFUND', '2031-01-01T00:00:00Z', 'Erstattung an einen gelöschten Gast'],
] as const)('%s of a guest erased at %s reads "%s"', (kind, guestErasedAt, title) => {
  const whose = { guest: 'Erika Muster', booking: { guestErasedAt } };
  expect(taskTitle({ kind, cents: 100 }, whose)).toBe(title);
});
