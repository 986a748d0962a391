import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Fault } from '../../local/aws/faults';
import { connect } from '../../local/control/connection';
import { addDemoData, type DemoSubject } from '../demo';
import { setUp } from '../run/first-start';
import { LOCAL_ENVIRONMENT } from '../run/local-settings';
import { migrate } from '../run/migrate';
import { importSubjects } from '../run/subjects';
import { BackendProcess } from './backend-process';
import { backendBuild, siteBuild } from './builds';
import { bucketOf, tableOf } from './direct-access';
import { FRUGAL_NODE } from '../build/frugal-node';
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

export type Backend = Awaited<ReturnType<typeof prepare>>;

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const shiftTo = (time?: string | number | Date) =>
  time === undefined ? 0 : new Date(time).getTime() - Date.now();

async function launch(options: BackendOptions, { isFrugal = false } = {}) {
  const [build, site] = await Promise.all([backendBuild(), options.site ? siteBuild() : undefined]);
  const dataFolder = mkdtempSync(path.join(tmpdir(), 'luettje-koje-'));
  options.fill?.(dataFolder);
  const environment = { ...LOCAL_ENVIRONMENT, ...options.environment };
  const child = new BackendProcess(isFrugal ? FRUGAL_NODE : []);
  const settings = {
    ...build,
    site,
    dataFolder,
    environment,
    schedules: false,
    flushes: !isFrugal,
  };
  const start = (port: number, clockShift: number) =>
    child.start({ ...settings, port, clockShift });

  await start(0, shiftTo(options.now));
  if (options.fill) await migrate(dataFolder);
  return { child, start, dataFolder, connection: await connect(dataFolder) };
}

type Launched = Awaited<ReturnType<typeof launch>>;

/** A backend of its own for a test or a bench: a real process, a free port and a new data folder. */
export async function startBackend(options: BackendOptions = {}): Promise<Backend> {
  return prepare(await launch(options), options);
}

const reusable = new Map<string, Launched>();

/**
 * The same, except that the process of the last such call is wiped and used again. For test files,
 * which a worker runs one after the other. It ends with the worker.
 */
export async function reuseBackend(options: BackendOptions = {}): Promise<Backend> {
  const key = JSON.stringify([options.site ?? false, options.environment]);
  const earlier = reusable.get(key);
  if (earlier?.child.isRunning && !options.fill) {
    await earlier.connection.control('wipe');
    earlier.child.output = '';
    return prepare(earlier, options);
  }
  await earlier?.child.kill();
  const launched = await launch(options, { isFrugal: true });
  reusable.set(key, launched);
  return prepare(launched, options);
}

async function prepare(
  { child, start, dataFolder, connection }: Launched,
  options: BackendOptions,
) {
  const { origin, control } = connection;
  let clockShift = 0;

  async function setClock(time: string | number | Date): Promise<void> {
    clockShift = shiftTo(time);
    await control('setClock', new Date(time).getTime());
  }

  await setClock(options.now ?? Date.now());
  const callers = await setUp(connection, PASSWORD, options.standardData);
  if (options.demo) {
    const subjects = await importSubjects<DemoSubject>(
      'scripts/demo',
      options.demo === true ? undefined : options.demo,
    );
    for (const failure of await addDemoData({ ...connection, ...callers }, subjects))
      console.error(failure);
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
    /** Renders the pages from the present content. Until then they hold none, and ask the API. */
    async publish(): Promise<void> {
      const { status } = await control('release');
      if (status !== 'SUCCEED') throw new Error(`Publishing failed:\n${child.output}`);
    },
    /** Waits for every asynchronous invocation and build. */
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
      await start(Number(new URL(origin).port), clockShift);
    },
    async stop(): Promise<void> {
      await child.kill();
      rmSync(dataFolder, { recursive: true, force: true });
    },
  };
}
