import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { feedHorizon } from '#domain/calendars/feed-window';
import { readFeed } from '#domain/calendars/read-feed';

const folder = path.resolve(process.env.CASES_DIR ?? 'tests/cases', 'ical');
/** The day on which the cases' calendars were fetched. */
const TODAY = '2027-02-01';

describe.runIf(existsSync(folder))('calendar cases', () => {
  const answers = existsSync(folder)
    ? JSON.parse(readFileSync(path.join(folder, 'expected.json'), 'utf8'))
    : {};

  test('every calendar file has an answer', () => {
    const files = readdirSync(folder).filter((name) => name.endsWith('.ics'));
    expect(Object.keys(answers)).toEqual(expect.arrayContaining(files));
  });

  test.each(Object.entries(answers))('%s is read as expected', (name, answer) => {
    const result = readFeed(readFileSync(path.join(folder, name)), feedHorizon(TODAY));
    const found = result.ok
      ? result.value.events.map(({ checkIn, checkOut }) => ({ from: checkIn, to: checkOut }))
      : { refuse: result.message };
    expect(found).toEqual(answer.refuse ? { refuse: expect.any(String) } : answer);
  });
});
