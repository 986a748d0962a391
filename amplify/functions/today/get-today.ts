import { berlinDay } from '#domain/days/berlin-time';
import { reportFailure } from '../../shared/report-failure';
import type { Operation } from '../../shared/resolver';
import { loadPublicSettings } from '../../shared/settings';
import { ADMIN_PARTS, STAFF_PARTS } from './parts/all-parts';
import type { Asking } from './parts/asking';

const FAILURE = 'Der Server konnte diese Daten nicht lesen.';
/** A part makes several reads in turn, whose tries at a hanging table would outlast the function. */
const PATIENCE_MS = 10_000;

async function loadPart(name: string, load: () => Promise<unknown>) {
  let timer: NodeJS.Timeout | undefined;
  const tooLate = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error('It took too long.')), PATIENCE_MS);
  });
  try {
    return { name, json: JSON.stringify((await Promise.race([load(), tooLate])) ?? null) };
  } catch (error) {
    reportFailure(`getToday: ${name}`, error);
    return { name, failure: FAILURE };
  } finally {
    clearTimeout(timer);
  }
}

export const getToday: Operation<'getToday'> = async ({ enquiries }, { isAdmin }) => {
  const now = new Date();
  let settings: ReturnType<Asking['settings']> | undefined;
  const asking: Asking = {
    now,
    today: berlinDay(now),
    isAdmin,
    enquiries,
    settings: () => (settings ??= loadPublicSettings()),
  };
  const loaders = Object.entries({ ...STAFF_PARTS, ...(isAdmin && ADMIN_PARTS) });
  const parts = loaders.map(([name, load]) => loadPart(name, () => load(asking)));
  return { day: asking.today, parts: await Promise.all(parts) };
};
