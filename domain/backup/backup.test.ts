import { expect, test } from 'vitest';
import { isBackupDue, runAt } from './backup';

test.each([
  ['RUNNING', '08:01', 'RUNNING'],
  ['RUNNING', '08:03', 'FAILED'],
  ['WAITING', '08:03', 'FAILED'],
  ['READY', '10:59', 'READY'],
  ['READY', '11:00', 'NONE'],
  ['FAILED', '11:00', 'NONE'],
])('a run last heard of as %s at 08:00 is, at %s, %s', (state, time, expected) => {
  const run = { state, reportedAt: '2031-05-10T08:00:00Z' };
  expect(runAt(run, new Date(`2031-05-10T${time}:00Z`)).state).toBe(expected);
});

const [LONG_AGO, A_YEAR_AGO, LATELY] = ['2025-01-01', '2030-05-10', '2030-05-11'].map(
  (day) => `${day}T08:00:00Z`,
);

test.each([
  ['not without a guest', {}, undefined, false],
  ['not in the first year', {}, LATELY, false],
  ['a year after the first guest', {}, A_YEAR_AGO, true],
  ['not within a year of a download', { downloadedAt: LATELY }, LONG_AGO, false],
  ['a year after a download', { downloadedAt: A_YEAR_AGO }, LONG_AGO, true],
  [
    'not within a year of skipping',
    { downloadedAt: LONG_AGO, reminderSkippedAt: LATELY },
    LONG_AGO,
    false,
  ],
  ['a year after skipping', { reminderSkippedAt: A_YEAR_AGO }, LONG_AGO, true],
])('a backup is due: %s', (_, reminded, firstContactAt, isDue) => {
  expect(isBackupDue(reminded, firstContactAt, '2031-05-10')).toBe(isDue);
});
