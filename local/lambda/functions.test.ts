import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { cachedProgram } from '../../scripts/build/program';
import { Faults } from '../aws/faults';
import { shiftClock } from '../clock';
import { Functions } from './functions';

const folder = mkdtempSync(path.join(tmpdir(), 'functions-'));
const bundle = path.join(folder, 'index.mjs');
writeFileSync(
  bundle,
  `const seen = [];
  export async function handler(event) {
    seen.push(event);
    if (event.hang) await new Promise(() => {});
    if (event.exit) process.exit(1);
    if (event.fail) throw new Error(event.fail);
    return { seen, year: new Date().getUTCFullYear(), name: process.env.NAME, path: process.env.PATH, text: 'x'.repeat(event.size ?? 0) };
  }`,
);

const described = (name, more) => ({ name, timeoutSeconds: 60, retries: 2, ...more });
const functions = new Functions({
  descriptions: [
    described('main', { onFailure: 'rescue' }),
    described('rescue'),
    described('hasty', { timeoutSeconds: 0.05 }),
  ],
  bundles: { main: bundle, rescue: bundle, hasty: bundle },
  workerFile: await cachedProgram('local/lambda/worker.ts'),
  environmentOf: ({ name }) => ({ NAME: name }),
  faults: new Faults(),
});
afterAll(async () => {
  await functions.stop();
  rmSync(folder, { recursive: true });
});

test("a function sees its own environment, not the machine's, and the clock that was set", async () => {
  shiftClock(Date.parse('2044-06-01') - Date.now());
  const result = await functions.invoke('main', {});
  expect(result).toMatchObject({ name: 'main', year: 2044 });
  expect(result).not.toHaveProperty('path');
});

test('a function that takes too long is stopped', async () => {
  await expect(functions.invoke('hasty', { hang: true })).rejects.toThrow(
    'Task timed out after 0.05 seconds',
  );
});

test('a function that crashes starts afresh', async () => {
  await expect(functions.invoke('main', { exit: true })).rejects.toThrow('Runtime exited');
  expect(await functions.invoke('main', {})).toMatchObject({ seen: [{}] });
});

test('an answer above 6 MB is refused', async () => {
  await expect(functions.invoke('main', { size: 6 * 1024 * 1024 })).rejects.toMatchObject({
    type: 'Function.ResponseSizeTooLarge',
  });
});

test('an asynchronous invocation is tried three times, and then reported', async () => {
  vi.spyOn(console, 'error').mockReturnValue();
  expect(await functions.invokeLater('main', { fail: 'broken' })).toBe(false);
  expect((await functions.invoke('main', {})).seen.filter(({ fail }) => fail)).toHaveLength(3);
  expect((await functions.invoke('rescue', {})).seen[0]).toMatchObject({
    requestPayload: { fail: 'broken' },
  });
});
