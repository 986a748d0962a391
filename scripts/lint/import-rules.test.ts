import { expect, test } from 'vitest';
import { importViolation } from './import-rules.js';

test.each([
  ['domain/days/day.ts', 'react'],
  ['domain/days/day.ts', '../../amplify/config'],
  ['src/site/home/page.tsx', '../../admin/kit/dialog'],
  ['src/ui/button.tsx', '../site/home/page'],
  ['src/admin/contacts/page.tsx', 'aws-amplify/auth'],
  ['src/admin/contacts/page.tsx', '../../../amplify/data/resource'],
  ['src/site/home/page.tsx', '@aws-amplify/ui-react'],
  ['src/api/client.ts', '../../local/server'],
  ['amplify/functions/bookings/handler.ts', '../contacts/handler'],
  ['amplify/shared/tables.ts', '../../local/server'],
  ['local/server.ts', '../domain/days/day'],
  ['local/server.ts', '#domain/days/day'],
  ['src/site/home/page.tsx', '#kit'],
  ['src/admin/contacts/page.tsx', '#amplify/data/resource'],
  ['domain/days/day.ts', '#api/client'],
])('%s may not import %s', (from, source) => {
  expect(importViolation(from, source)).toEqual(expect.any(String));
});

test.each([
  ['src/app/router.tsx', '../admin/admin-app'],
  ['src/api/client.ts', 'aws-amplify/data'],
  ['src/api/client.ts', '../../amplify/data/resource'],
  ['amplify/functions/bookings/handler.ts', '../../shared/tables'],
  ['amplify/functions/bookings/handler.ts', './create-booking'],
  ['src/site/home/page.tsx', '#domain/days/day'],
  ['src/site/home/page.tsx', '#amplify/config'],
])('%s may import %s', (from, source) => {
  expect(importViolation(from, source)).toBeUndefined();
});
