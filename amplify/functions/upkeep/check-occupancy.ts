import { isDeepStrictEqual } from 'node:util';
import { occupancyNotice, UPKEEP } from '#domain/upkeep/upkeep';
import { queueNotice } from '../../shared/outbox/queue-notice';
import { reportFailure } from '../../shared/report-failure';
import { transact } from '../../shared/transact';
import { findDifferences } from './find-differences';

const MAX_LISTED = 10;

/** The alarm is raised at each check while a difference lasts; the hosts hear of each one once. */
export async function checkOccupancy(): Promise<string[]> {
  const all = await findDifferences();
  const findings = all.slice(0, MAX_LISTED).map(({ text }) => text);
  if (all.length > MAX_LISTED) findings.push(`Und ${all.length - MAX_LISTED} weitere.`);
  if (all.length > 0) reportFailure('checkOccupancy', all);

  await transact(async (tx) => {
    const known = (await tx.get('Upkeep', UPKEEP.occupancy))?.findings ?? [];
    if (isDeepStrictEqual(known, findings)) return;
    if (findings.length === 0) return tx.delete('Upkeep', UPKEEP.occupancy);
    tx.put('Upkeep', { id: UPKEEP.occupancy, findings });
    await queueNotice(tx, occupancyNotice(findings));
  });
  return findings;
}
