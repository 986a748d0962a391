import { describe, expect, it } from 'vitest';
import { isQuarantined, REVIEW_FROM } from '#domain/fraud/assessment';
import { triageCase } from './triage-case';
import { readCases } from './read-cases';

const cases = Object.entries(readCases('scams/expected.json', {}));

describe.skipIf(cases.length === 0)('a mail from a first-time sender', () => {
  it.each(cases)('%s is treated as its answer says: %s', async (file, answer) => {
    const { assessment } = await triageCase(`scams/${file}`);
    expect(['scam', 'honest']).toContain(answer);
    if (answer === 'scam') expect(assessment.score).toBeGreaterThanOrEqual(REVIEW_FROM);
    else expect(isQuarantined(assessment), assessment.reasons.join(' ')).toBe(false);
  });
});
