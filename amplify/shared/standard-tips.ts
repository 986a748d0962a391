import { storedPoints } from '#domain/activities/interesting-points';
import { STANDARD_TIPS } from '#domain/activities/standard-tips';
import { builtInPath } from '#domain/gallery/built-in-pictures';
import { idFrom } from './ids';
import { allRows } from './tables';
import type { Transaction } from './transaction';

const SETTLED = 'standard-tips';

/** From here on the tips are the hosts' business, even when none is left. False if they were before. */
export async function settleTips(tx: Transaction): Promise<boolean> {
  if (await tx.get('Claim', SETTLED)) return false;
  tx.put('Claim', { id: SETTLED });
  return true;
}

/** Once per installation, and only where the hosts have no tips of their own. */
export async function addStandardTips(tx: Transaction): Promise<void> {
  if (!(await settleTips(tx)) || (await allRows('ActivitySection')).length > 0) return;
  // Version 0 tells a restore that no host has worked on them.
  const common = { isActive: true, version: 0 };
  for (const [displayOrder, { tips, ...section }] of STANDARD_TIPS.entries()) {
    const sectionId = idFrom('activity-section', section.sectionType);
    tx.put('ActivitySection', { ...common, ...section, id: sectionId, displayOrder });
    for (const [position, { picture, points, ...words }] of tips.entries()) {
      tx.put('ActivityItem', {
        ...common,
        ...words,
        id: idFrom('activity-item', picture),
        sectionId,
        displayOrder: position,
        imageUrl: builtInPath(picture),
        interestingPoints: storedPoints(points),
      });
    }
  }
}
