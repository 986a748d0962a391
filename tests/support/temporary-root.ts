import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** Gives a test run a temporary folder that goes with it: a backend lives until its worker is ended. */
export default function setUp() {
  const folder = mkdtempSync(path.join(tmpdir(), 'koje-'));
  Object.assign(process.env, { TMPDIR: folder, TEMP: folder });
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
