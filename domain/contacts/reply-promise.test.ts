import { expect, test } from 'vitest';
import { replyStanding } from './reply-promise';

test.each([
  [-2, 'inTime', 'wartet seit 1 Min.', 'noch 24 Std.'],
  [45, 'inTime', 'wartet seit 45 Min.', 'noch 23 Std.'],
  [18 * 60, 'soon', 'wartet seit 18 Std.', 'noch 6 Std.'],
  [23 * 60 + 30, 'soon', 'wartet seit 23 Std.', 'noch 30 Min.'],
  [24 * 60, 'overdue', 'wartet seit 24 Std.', 'überfällig'],
  [72 * 60, 'overdue', 'wartet seit 3 Tagen', 'überfällig'],
])('after %i minutes an enquiry is %s', (minutes, state, age, deadline) => {
  const since = '2027-03-27T12:00:00.000Z';
  const now = new Date(Date.parse(since) + minutes * 60_000);
  expect(replyStanding(since, now)).toEqual({ state, age, deadline });
});

test.each([
  [4, 1, 'inTime', 'noch 3 Std.'],
  [4, 3, 'soon', 'noch 1 Std.'],
  [4, 5, 'overdue', 'überfällig'],
  [96, 24, 'inTime', 'noch 3 Tage'],
])('with %i hours promised, after %i an enquiry is %s', (promised, hours, state, deadline) => {
  const since = '2027-03-27T12:00:00.000Z';
  const now = new Date(Date.parse(since) + hours * 3_600_000);
  expect(replyStanding(since, now, promised)).toMatchObject({ state, deadline });
});
