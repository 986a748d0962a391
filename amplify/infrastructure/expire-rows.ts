import type { ModelName } from '../data/rows';

interface Table {
  timeToLiveAttribute: { enabled: boolean; attributeName?: string };
}

const EXPIRING: readonly ModelName[] = [
  'Claim',
  'Cleaning',
  'Counter',
  'OutboxEntry',
  'OutboxLetter',
];

/** DynamoDB removes a row of these tables some time after its `purgeAt`. */
export function expireRows(tables: Record<string, Table>): void {
  for (const model of EXPIRING) {
    const table = tables[model];
    if (table) table.timeToLiveAttribute = { enabled: true, attributeName: 'purgeAt' };
  }
}
