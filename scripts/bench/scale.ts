import { chromium, type Browser } from '@playwright/test';
import { signInPage } from '../harness/browser-session';
import { launchOptions } from '../harness/chromium';
import { startBackend, type Backend } from '../harness/start-backend';
import { ADMIN } from '../run/local-settings';
import { fill, GUEST_NAME, RARE_WORD } from './scale/fill';
import { measureLoad, measureTyping, watch, type Load } from './scale/measure';

const RUNS = Number(process.env.BENCH_RUNS ?? 7);
const FACTOR = 10;
const STEADY = 1.5;
const SMOOTH_KEY_MS = 100;

interface Screen {
  name: string;
  /** With `:contactId` and `:bookingId`. */
  path: string;
  shows: string;
  /** Its exact counts may take longer with more data. Typing in its search is timed too. */
  grows?: boolean;
  /** Its first rows may not. */
  isList?: boolean;
}

const LIST = { grows: true, isList: true };

const SCREENS: Screen[] = [
  { name: 'availability', path: '/belegung', shows: 'Belegt' },
  { name: 'dashboard', path: '/admin', shows: GUEST_NAME },
  { name: "a contact's page", path: '/admin/contacts/:contactId', shows: 'Urlaub 10' },
  { name: "a booking's page", path: '/admin/bookings/:bookingId', shows: GUEST_NAME },
  { name: 'E-Mails tab', path: '/admin/contacts?tab=emails', shows: 'Urlaub 10' },
  { name: 'contact list', path: '/admin/contacts', shows: GUEST_NAME, ...LIST },
  { name: 'booking list', path: '/admin/bookings', shows: GUEST_NAME, ...LIST },
  { name: 'year view', path: '/admin/bookings?tab=year', shows: GUEST_NAME },
  { name: 'search, a name', path: '/admin/search?q=muller', shows: 'Müller', grows: true },
  {
    name: 'search, one old mail',
    path: `/admin/search?q=${RARE_WORD}`,
    shows: RARE_WORD,
    grows: true,
  },
];

const median = (values: number[]) =>
  Math.round(values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN);

async function open(browser: Browser, backend: Backend, factor: number) {
  const ids = await fill(backend, {
    contacts: 500 * factor,
    messages: 5000 * factor,
    bookings: 200 * factor,
  });
  await backend.publish();
  const page = await browser.newPage({ baseURL: backend.origin, locale: 'de-DE' });
  page.setDefaultTimeout(120_000);
  await watch(page);
  await signInPage(page, backend, ADMIN);
  return async ({ path, shows, grows }: Screen) => ({
    ...(await measureLoad(
      page,
      path.replace(':contactId', ids.contactId).replace(':bookingId', ids.bookingId),
      shows,
    )),
    keyMs: grows ? await measureTyping(page, 'mueller 7') : 0,
  });
}

type Run = Load & { keyMs: number };

function report({ grows, isList }: Screen, usual: Run[], large: Run[]) {
  const both = (key: keyof Run) =>
    [usual, large].map((runs) => median(runs.map((run) => run[key]))) as [number, number];
  const [[ms, largeMs], [requests, largeRequests], keys] = [
    both('milliseconds'),
    both('requests'),
    both('keyMs'),
  ];
  const rows = both('firstRowsMs');
  const startsSteadily = !isList || rows[1] <= STEADY * rows[0];
  const holds = grows
    ? startsSteadily &&
      largeMs <= FACTOR * ms &&
      keys[1] <= Math.max(SMOOTH_KEY_MS, STEADY * keys[0])
    : largeMs <= STEADY * ms && largeRequests <= requests;
  return {
    ms: `${ms} → ${largeMs}`,
    ratio: Number((largeMs / ms).toFixed(2)),
    'first rows, ms': isList ? rows.join(' → ') : '',
    'first rows, ratio': isList ? Number((rows[1] / rows[0]).toFixed(2)) : '',
    requests: `${requests} → ${largeRequests}`,
    kB: both('kilobytes').join(' → '),
    'slowest key, ms': grows ? keys.join(' → ') : '',
    holds,
  };
}

export default async function (): Promise<void> {
  console.log(
    `500 contacts, 5,000 messages, 200 bookings → ${FACTOR} times that. Medians of ${RUNS} loads.`,
  );
  const browser = await chromium.launch(launchOptions());
  const backends = [
    await startBackend({ site: true }),
    await startBackend({ site: true }),
  ] as const;
  try {
    const [usual, large] = await Promise.all([
      open(browser, backends[0], 1),
      open(browser, backends[1], FACTOR),
    ]);
    const table: Record<string, ReturnType<typeof report>> = {};
    for (const screen of SCREENS) {
      const runs: [Run[], Run[]] = [[], []];
      // The two sizes take turns, so that a busy moment hits both. The first turn only warms up.
      for (let run = 0; run <= RUNS; run += 1) {
        runs[0].push(await usual(screen));
        runs[1].push(await large(screen));
      }
      table[screen.name] = report(screen, runs[0].slice(1), runs[1].slice(1));
    }
    console.table(table);
    if (Object.values(table).some(({ holds }) => !holds)) process.exitCode = 1;
  } finally {
    await Promise.all([browser.close(), ...backends.map((backend) => backend.stop())]);
  }
}
