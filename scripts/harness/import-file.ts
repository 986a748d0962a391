import type { Day } from '#domain/days/day';
import type { Basis } from '#domain/moving-in/on-record';
import { planImport } from '#domain/moving-in/plan';
import { guessSheets } from '#domain/moving-in/reading/guess-sheets';
import { readEntries } from '#domain/moving-in/reading/read-entries';
import { requestsFor } from '#domain/moving-in/requests';
import { usualPaid } from '#domain/moving-in/stay-to-store';

interface Admin {
  call(operation: string, args?: Record<string, unknown>): Promise<unknown>;
}

const FILE_NAME = 'liste.csv';

/** The preview and the requests that the back office makes of a file when nothing is corrected. */
export async function prepareImport(admin: Admin, content: string, today: Day) {
  const [sheet] = await guessSheets(new Blob([content]));
  const entries = sheet ? readEntries(sheet.table, sheet.mapping, FILE_NAME).entries : [];
  const basis = (await admin.call('getImportBasis')) as Basis;
  const plan = planImport(entries, basis, { paid: usualPaid(entries), source: 'DIRECT' }, today);
  const requests = await requestsFor({ fileName: FILE_NAME, entries, plan, sendsMails: false });
  return { plan, requests };
}

/** Fails if the server refuses a row that the preview called new. */
export async function importFile(admin: Admin, content: string, today: Day) {
  const prepared = await prepareImport(admin, content, today);
  for (const input of prepared.requests) {
    const refused = (await admin.call('importRows', { input })) as unknown[];
    if (refused.length > 0) throw new Error(`Rows were refused: ${JSON.stringify(refused)}`);
  }
  return prepared;
}
