import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { daysBetween } from '#domain/days/day';
import { correctedHolidays } from '#domain/holidays/school-holidays';
import { startBackend } from '../../scripts/harness/start-backend';

const spring = {
  id: 'spring',
  startDate: '2031-02-15',
  endDate: '2031-03-23',
  name: [{ language: 'DE', text: 'Frühjahrsferien' }],
};
const GOOD = { status: 200, body: JSON.stringify([spring]) };
let answer = GOOD;
const asked = [];
const source = createServer((request, response) => {
  asked.push(Object.fromEntries(new URL(request.url, 'http://localhost').searchParams));
  response.writeHead(answer.status).end(answer.body);
}).listen(0, '127.0.0.1');
await once(source, 'listening');

const backend = await startBackend({
  now: '2031-01-10T09:00:00Z',
  standardData: false,
  environment: { OPEN_HOLIDAYS_URL: `http://127.0.0.1:${source.address().port}` },
});
afterAll(async () => {
  source.close();
  await backend.stop();
});

const region = 'NL-ZU';
const choose = () =>
  backend.editor.call('chooseHolidayRegion', { input: { region, isChosen: true } });
const correct = (input) =>
  backend.editor.call('correctSchoolHoliday', {
    input: { region, id: 'spring', name: 'Frühjahrsferien', from: '2031-02-15', ...input },
  });
const lastDays = (row) => correctedHolidays(row).map(({ to }) => to);

test('the schedule fetches the first two regions, and not again within a week', async () => {
  await backend.runSchedule('holidays');
  await backend.runSchedule('holidays');
  expect(asked.map(({ subdivisionCode }) => subdivisionCode).sort()).toEqual(['DE-NI', 'DE-NW']);
  expect(daysBetween(asked[0].validFrom, asked[0].validTo)).toBeLessThanOrEqual(1095);
  await backend.advanceClock({ days: 7 });
  await backend.runSchedule('holidays');
  expect(asked).toHaveLength(4);
});

test('a Dutch region is asked for as a group, and a fetch leaves its correction alone', async () => {
  expect(lastDays(await choose())).toEqual(['2031-03-23']);
  expect(asked.at(-1)).toMatchObject({ countryIsoCode: 'NL', groupCode: region });
  await expect(correct({ to: '2031-02-14' })).rejects.toThrow('nicht vor dem ersten');
  await correct({ to: '2031-02-23' });
  expect(lastDays(await choose())).toEqual(['2031-02-23']);
  expect(lastDays(await correct({ to: '2031-02-23', reset: true }))).toEqual(['2031-03-23']);
});

test.each([
  [503, '', 'Fehler 503'],
  [200, '<html>', 'nicht lesbar'],
  [200, '[]', 'keine Ferien'],
])('the answer %i %j keeps the holidays and is named', async (status, body, problem) => {
  answer = GOOD;
  expect((await choose()).problem).toBeNull();
  answer = { status, body };
  const row = await choose();
  expect(row.problem).toContain(problem);
  expect(lastDays(row)).toEqual(['2031-03-23']);
});
