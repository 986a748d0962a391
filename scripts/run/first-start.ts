import { randomPassword } from '../../local/cognito/user-pool';
import { connect, type Connection } from '../../local/control/connection';
import { addDemoData, type DemoSubject } from '../demo';
import { noteFirstStart, readFirstStart } from './first-start-record';
import type { Flags } from './flags';
import { ADMIN, EDITOR } from './local-settings';

/** Creates the two users and, unless told otherwise, the standard tariffs, services and settings. */
export async function setUp(connection: Connection, password: string, standardData = true) {
  const admin = await connection.signIn({ ...ADMIN, password });
  const editor = await connection.signIn({ ...EDITOR, password });
  if (standardData) await admin.call('createStandardData');
  return { admin, editor };
}

/** Fills a new data folder, and says how to sign in. */
export async function prepareFirstStart(
  { dataFolder, empty }: Flags,
  demo: () => Promise<DemoSubject[]>,
  isRestoring: boolean,
): Promise<string> {
  const record = readFirstStart(dataFolder);
  if (!record.done) {
    const chosen = process.env.LOCAL_PASSWORD;
    // A random password is kept so that later starts can show it. One that the user chose is not.
    if (!chosen) record.password ??= randomPassword();
    noteFirstStart(dataFolder, { password: record.password });
    const connection = await connect(dataFolder);
    const callers = await setUp(connection, record.password ?? chosen ?? '', !isRestoring);
    // Marked first: after an interruption, half the demo data is better than some of it twice.
    noteFirstStart(dataFolder, { done: true });
    if (!empty && !record.restored && !isRestoring) {
      console.log('Adding demo data.');
      const failures = await addDemoData({ ...connection, ...callers }, await demo());
      for (const failure of failures) console.error(failure);
    }
  }
  const password = record.password
    ? `the password ${record.password}`
    : 'the LOCAL_PASSWORD of the first start';
  return `as ${ADMIN.email} or ${EDITOR.email} with ${password}`;
}
