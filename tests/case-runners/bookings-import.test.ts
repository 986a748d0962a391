import { readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { readCases } from './read-cases';
import { staysInFile } from './stays-in-file';

const folder = path.resolve(process.env.CASES_DIR ?? 'tests/cases', 'bookings-import');
const answers = readCases('bookings-import/expected.json', undefined);

describe.runIf(answers)('import cases', () => {
  test('every file has an answer', () => {
    const files = readdirSync(folder).filter((name) => /\.(csv|tsv|xlsx?)$/.test(name));
    expect(Object.keys(answers)).toEqual(expect.arrayContaining(files));
  });

  test.each(Object.entries(answers ?? {}))('%s gives its stays in order', async (name, answer) => {
    expect(await staysInFile(path.join(folder, name))).toMatchObject(answer);
  });
});
