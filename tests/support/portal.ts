import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

export const sampleFeed = (name) => readFileSync(`tests/cases/ical/${name}.ics`);

/** A feed of `[from, to, summary, uid]`. Without the last two, it reads like Booking.com's. */
export function feedOf(...events) {
  const compact = (day) => day.replaceAll('-', '');
  const lines = events.flatMap(([from, to, summary = 'CLOSED - Not available', uid]) => [
    'BEGIN:VEVENT',
    `UID:${uid ?? crypto.randomUUID()}`,
    `DTSTART;VALUE=DATE:${compact(from)}`,
    `DTEND;VALUE=DATE:${compact(to)}`,
    `SUMMARY:${summary}`,
    'END:VEVENT',
  ]);
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', ...lines, 'END:VCALENDAR'].join('\r\n');
}

/** A portal's server on loopback. `serve` takes a body, or a function that answers by itself. */
export async function startPortal() {
  let answer = feedOf();
  let requests = 0;
  const server = createServer((request, response) => {
    requests += 1;
    if (typeof answer === 'function') answer(response, request);
    else response.end(answer);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/calendar.ics`,
    serve: (next) => (answer = next),
    requests: () => requests,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
