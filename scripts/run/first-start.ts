import path from 'node:path';
import { randomPassword } from '../../local/cognito/user-pool';
import { connect, type Connection } from '../../local/control/connection';
import { readJson, writeJson } from '../../local/data-folder/durable-file';
import { addDemoData, type DemoSubject } from '../demo';
import type { Flags } from './flags';
import { ADMIN, EDITOR } from './local-settings';

/** Creates the two users and, unless told otherwise, the standard tariffs, services and settings. */
export async function setUp(connection: Connection, password: string, standardData = true) {
  const admin = await connection.signIn({ ...ADMIN, password });
  const editor = await connection.signIn({ ...EDITOR, password });
  if (standardData && connection.documents.operations.has('createStandardData')) {
    await admin.call('createStandardData');
  }
  return { admin, editor };
}

/** Fills a new data folder, and says how to sign in. */
export async function prepareFirstStart(
  { dataFolder, empty }: Flags,
  demo: () => Promise<DemoSubject[]>,
): Promise<string> {
  const file = path.join(dataFolder, 'first-start.json');
  let record = readJson<{ password?: string; done: boolean }>(file);
  if (!record?.done) {
    const chosen = process.env.LOCAL_PASSWORD;
    // A random password is kept so that later starts can show it. One that the user chose is not.
    record ??= { password: chosen ? undefined : randomPassword(), done: false };
    writeJson(file, record);
    const connection = await connect(dataFolder);
    const callers = await setUp(connection, record.password ?? chosen ?? randomPassword());
    // Marked first: after an interruption, half the demo data is better than some of it twice.
    writeJson(file, { ...record, done: true });
    if (!empty) {
      console.log('Adding demo data.');
      for (const failure of await addDemoData({ ...connection, ...callers }, await demo()))
        console.error(failure);
    }
  }
  const password = record.password
    ? `the password ${record.password}`
    : 'the LOCAL_PASSWORD of the first start';
  return `as ${ADMIN.email} or ${EDITOR.email} with ${password}`;
}
