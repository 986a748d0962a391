import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Fault } from '../../local/aws/faults';
import { connect } from '../../local/control/connection';
import { buildBackend } from '../build/backend';
import { buildSite } from '../build/site';
import { addDemoData, type DemoSubject } from '../demo';
import { setUp } from '../run/first-start';
import { LOCAL_ENVIRONMENT } from '../run/local-settings';
import { importSubjects } from '../run/subjects';
import { BackendProcess } from './backend-process';
import { bucketOf, tableOf } from './direct-access';
import { mailsAt, pushesAt } from './outbox';

export const PASSWORD = 'Deichblick-2024!';

export interface BackendOptions {
  /** Where the backend's clock starts. It runs on from there. */
  now?: string | Date;
  /** Demo data of every subject, or of the named ones. */
  demo?: boolean | string[];
  /** False leaves out even the standard tariffs, services and settings. */
  standardData?: boolean;
  /** Also serves the production build of the site. */
  site?: boolean;
  /** Fills the new data folder before the start. */
  fill?: (dataFolder: string) => void;
  /** Further variables for every function. */
  environment?: Record<string, string>;
}

export type Backend = Awaited<ReturnType<typeof startBackend>>;

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

/** A backend of its own for a test or a bench: a real process, a free port and a new data folder. */
export async function startBackend(options: BackendOptions = {}) {
  const [build, site] = await Promise.all([buildBackend(), options.site ? buildSite() : undefined]);
  const dataFolder = mkdtempSync(path.join(tmpdir(), 'luettje-koje-'));
  options.fill?.(dataFolder);
  const environment = { ...LOCAL_ENVIRONMENT, ...options.environment };
  const child = new BackendProcess();
  let clockShift = options.now ? new Date(options.now).getTime() - Date.now() : 0;
  const launch = (port: number) =>
    child.start({ ...build, site, dataFolder, environment, schedules: false, port, clockShift });

  await launch(0);
  const connection = await connect(dataFolder);
  const { origin, control } = connection;
  const callers = await setUp(connection, PASSWORD, options.standardData);
  if (options.demo) {
    const subjects = await importSubjects<DemoSubject>(
      'scripts/demo',
      options.demo === true ? undefined : options.demo,
    );
    for (const failure of await addDemoData({ ...connection, ...callers }, subjects))
      console.error(failure);
  }

  async function setClock(time: string | number | Date): Promise<void> {
    clockShift = new Date(time).getTime() - Date.now();
    await control('setClock', new Date(time).getTime());
  }

  return {
    ...connection,
    ...callers,
    noGroup: await connection.signIn({
      email: 'nobody@example.org',
      groups: [],
      password: PASSWORD,
    }),
    dataFolder,
    output: () => child.output,

    now: () => new Date(Date.now() + clockShift),
    setClock,
    advanceClock: ({ days = 0, hours = 0, minutes = 0 }) =>
      setClock(Date.now() + clockShift + ((days * 24 + hours) * 60 + minutes) * 60_000),
    runSchedule: (functionName: string) => control('runSchedule', functionName),
    /** Waits for every asynchronous invocation. */
    settle: () => control('settle'),

    fail: (fault: Fault) => control('addFault', fault),
    clearFaults: () => control('clearFaults'),
    lagIndexes: (on: boolean) => control('lagIndexes', on),

    mails: () => mailsAt(origin),
    pushes: () => pushesAt(origin),
    clearMailbox: () => control('clearMailbox'),
    table: (model: string) => tableOf(connection, model),
    bucket: (part?: string) => bucketOf(connection, part),

    kill: () => child.kill(),
    /** `kill -9`, then a start on the same port and data folder. */
    async restart(): Promise<void> {
      await child.kill();
      await launch(Number(new URL(origin).port));
    },
    async stop(): Promise<void> {
      await child.kill();
      rmSync(dataFolder, { recursive: true, force: true });
    },
  };
}
