import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** The parsed file under `$CASES_DIR`, or `whenAbsent`: a set of cases need not have every kind. */
export function readCases(name, whenAbsent) {
  const file = path.resolve(process.env.CASES_DIR ?? 'tests/cases', name);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : whenAbsent;
}
