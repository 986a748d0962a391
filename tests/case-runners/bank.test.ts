import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { readStatement } from '#domain/bank/read-statement';
import { readCases } from './read-cases';

const folder = path.resolve(process.env.CASES_DIR ?? 'tests/cases', 'bank');
const answers = readCases('bank/expected.json', {});

describe.runIf(existsSync(folder))('bank cases', () => {
  test('every statement has an answer', () => {
    const files = readdirSync(folder).filter((name) => /\.(csv|xml|zip)$/i.test(name));
    expect(Object.keys(answers)).toEqual(expect.arrayContaining(files));
  });

  test.each(Object.entries(answers))('%s is read as expected', async (name, answer) => {
    const reading = readStatement(new Blob([readFileSync(path.join(folder, name))]));
    if (answer.refuse) await expect(reading).rejects.toMatchObject({ name: 'Refusal' });
    else expect(await reading).toMatchObject(answer);
  });
});
