import { expect, test } from 'vitest';
import { isDue } from './schedules';

test.each([
  ['cron(*/15 * * * ? *)', 'UTC', '2030-07-01T10:45Z', true],
  ['cron(*/15 * * * ? *)', 'UTC', '2030-07-01T10:46Z', false],
  ['cron(5/20 8-18 * * ? *)', 'UTC', '2030-07-01T18:25Z', true],
  ['cron(5/20 8-18 * * ? *)', 'UTC', '2030-07-01T19:25Z', false],
  ['cron(0 9 * * ? *)', 'Europe/Berlin', '2030-07-01T07:00Z', true],
  ['cron(0 9 * * ? *)', 'Europe/Berlin', '2030-01-01T07:00Z', false],
  ['cron(0 0 ? * MON,FRI *)', 'UTC', '2030-07-01T00:00Z', true],
  ['cron(0 0 ? * 1 *)', 'UTC', '2030-07-01T00:00Z', false],
  ['cron(0 0 1 */1 ? *)', 'UTC', '2030-07-01T00:00Z', true],
  ['rate(2 hours)', 'UTC', '2030-07-01T02:00Z', true],
  ['rate(2 hours)', 'UTC', '2030-07-01T03:00Z', false],
])('whether %s in %s fires at %s is %s', (expression, timeZone, time, due) => {
  expect(isDue({ functionName: 'any', expression, timeZone }, Date.parse(time))).toBe(due);
});
