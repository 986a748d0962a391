import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import { formatDay } from '#domain/days/format-day';
import { guessSheets } from '#domain/moving-in/reading/guess-sheets';
import { importFile } from '../harness/import-file';
import { startBackend } from '../harness/start-backend';

const SMALL = 200;
const LARGE = 2000;
const MAX_RATIO = 12;
const DAYS_PER_STAY = 4;
const STAYS_PER_GUEST = 2;
const today = berlinDay(new Date());

/** Back to back, and a tenth of them still to come. */
function listOf(count: number): string {
  const rows = Array.from({ length: count }, (_, n) => {
    const arrival = addDays(today, (n - 0.9 * count) * DAYS_PER_STAY);
    const guest = n % (count / STAYS_PER_GUEST);
    const days = [arrival, addDays(arrival, DAYS_PER_STAY)].map(formatDay);
    const name = `Muster${guest.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)))}, Erika`;
    return [name, `gast${guest}@example.org`, ...days, 2, '380,00 €'].join(';');
  });
  return ['Name;E-Mail;Anreise;Abreise;Personen;Preis', ...rows].join('\n');
}

/** From the file's bytes to the last stored row, on an empty backend whose function is loaded. */
async function secondsToImport(count: number): Promise<number> {
  const backend = await startBackend();
  try {
    await importFile(backend.admin, 'Name;Anreise;Abreise\nProbe;1.1.2000;2.1.2000', today);
    const content = listOf(count);
    const start = performance.now();
    const { requests } = await importFile(backend.admin, content, today);
    if (requests.flatMap(({ rows }) => rows).length !== count) throw new Error('Rows are missing.');
    return (performance.now() - start) / 1000;
  } finally {
    await backend.stop();
  }
}

async function millisecondsToRefuse(content: string): Promise<string> {
  const file = new Blob([content]);
  const start = performance.now();
  const isRead = await guessSheets(file).then(Boolean, () => false);
  if (isRead) throw new Error('A file past the limits was read.');
  return (performance.now() - start).toFixed(0);
}

export default async function (): Promise<void> {
  const [small, large] = [await secondsToImport(SMALL), await secondsToImport(LARGE)];
  console.log(
    `Importing ${SMALL} stays: ${small.toFixed(1)} s; ${LARGE}: ${large.toFixed(1)} s, ${(large / small).toFixed(1)}×`,
  );
  const row = 'Müller, Jörg;03.07.2027;10.07.2027;2;875,00 €\n';
  console.log(`Refusing 11 MB: ${await millisecondsToRefuse(row.repeat(230_000))} ms`);
  console.log(`Refusing 10,100 rows: ${await millisecondsToRefuse(row.repeat(10_100))} ms`);
  console.log(`Refusing 200,000 rows: ${await millisecondsToRefuse(row.repeat(200_000))} ms`);
  if (large / small > MAX_RATIO) throw new Error('An import grows faster than its stays.');
}
