import type { Entry } from './entry';
import { ROWS_PER_REQUEST, type ImportRow } from './import-input';
import type { PlannedRow } from './plan';

async function runIdOf(entries: readonly Entry[]): Promise<string> {
  const hash = await crypto.subtle.digest(
    'SHA-256',
    new TextEncoder().encode(JSON.stringify(entries)),
  );
  return Array.from(new Uint8Array(hash, 0, 16), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}

export interface FileToImport {
  fileName: string;
  entries: readonly Entry[];
  plan: readonly PlannedRow[];
  sendsMails: boolean;
}

/** To be sent one after the other. The same entries are the same run, on any device. */
export async function requestsFor({ fileName, entries, plan, sendsMails }: FileToImport) {
  const runId = await runIdOf(entries);
  const rows = plan.flatMap(({ toStore }): ImportRow | [] => toStore ?? []);
  return Array.from({ length: Math.ceil(rows.length / ROWS_PER_REQUEST) }, (_, n) => {
    const end = Math.min((n + 1) * ROWS_PER_REQUEST, rows.length);
    const part = rows.slice(n * ROWS_PER_REQUEST, end);
    return { runId, fileName, sendsMails, rows: part, remaining: rows.length - end };
  });
}
