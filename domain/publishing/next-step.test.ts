import { expect, test } from 'vitest';
import { nextStep, watchOn } from './next-step';

const NOW = new Date('2031-05-10T08:00:00Z');
const DAY = 24 * 60;
const ago = (minutes) => new Date(NOW.getTime() - minutes * 60_000);
const build = (outcome) => (minutes) => ({ id: String(minutes), startedAt: ago(minutes), outcome });
const [good, bad, running] = ['SUCCEEDED', 'FAILED', 'RUNNING'].map(build);

test.each([
  ['a build after the last change leaves nothing to do', 60, [good(30)], 'CURRENT', false],
  ['a change after the start of the last build is built', 29, [good(30)], 'WAITING', true],
  ['a site that was never built is built', 5, [], 'WAITING', true],
  ['a site of six days stays', 30 * DAY, [good(6 * DAY)], 'CURRENT', false],
  ['a site of a week is built again', 30 * DAY, [good(7 * DAY)], 'WAITING', true],
  ['a change waits for a running build', 5, [good(60), running(6)], 'WAITING', false],
  ['a failed build is not repeated at once', 20, [good(60), bad(14)], 'FAILED', false],
  ['it is repeated after a quarter of an hour', 20, [good(60), bad(15)], 'FAILED', true],
  ['a second failure waits an hour', 90, [good(99), bad(80), bad(59)], 'FAILED', false],
  ['a new change does not wait for that', 5, [good(99), bad(80), bad(59)], 'FAILED', true],
  ['a failure stands while its repeat runs', 30, [bad(20), running(2)], 'FAILED', false],
  ['a success ends it', 30, [bad(20), good(4)], 'CURRENT', false],
  ['a failed deploy leaves a current site alone', 90, [good(60), bad(20)], 'CURRENT', false],
  [
    'lasting failure is tried once a day',
    20 * DAY,
    [1, 2, 3, 4, 5, 6, 7, 8].map((days) => bad(days * DAY)),
    'FAILED',
    true,
  ],
])('%s', (_, changedAgo, builds, state, startsBuild) => {
  const watch = { fingerprint: 'a', changedAt: ago(changedAgo).toISOString(), restlessLooks: 0 };
  expect(nextStep(watch, builds, NOW)).toMatchObject({ state, startsBuild });
});

test.each([
  ['changes are gathered until one look finds none', 'abb', [false, false, true]],
  ['but for no more than four looks', 'abcde', [false, false, false, true, false]],
])('%s', (_, fingerprints, expected) => {
  let watch;
  const starts = [...fingerprints].map((fingerprint) => {
    watch = watchOn(watch, fingerprint, NOW);
    return nextStep(watch, [], NOW).startsBuild;
  });
  expect(starts).toEqual(expected);
});
