import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '#domain/refusal';
import { differencesOf, doubleBookingsOf, type Finding } from '#domain/upkeep/audit-occupancy';
import { allRows } from '../../shared/tables';
import { ownedEntries } from './owners';

const MAX_READINGS = 6;

/** Undefined where a write came in between: each changes an owner and its years together. */
async function readOnce(): Promise<Finding[] | undefined> {
  const years = await allRows('Occupancy');
  const owned = await ownedEntries(allRows);
  if (!isDeepStrictEqual(years, await allRows('Occupancy'))) return undefined;
  return [...differencesOf(owned, years, new Date()), ...doubleBookingsOf(owned)];
}

/** Reads tables and no index. A scan may see half of a transaction, so a finding counts when seen twice. */
export async function findDifferences(): Promise<Finding[]> {
  let earlier: Set<string> | undefined;
  for (let reading = 0; reading < MAX_READINGS; reading++) {
    const findings = await readOnce();
    if (!findings) continue;
    if (earlier || findings.length === 0) return findings.filter(({ text }) => earlier?.has(text));
    earlier = new Set(findings.map(({ text }) => text));
  }
  throw new Refusal('BUSY', 'Gerade wird zu viel gespeichert. Bitte versuchen Sie es noch einmal.');
}
