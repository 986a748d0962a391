import { existsSync } from 'node:fs';
import { serveBackend } from '../../local/backend';
import { connect } from '../../local/control/connection';
import { readAccess } from '../../local/data-folder/data-folder';
import { readJson } from '../../local/data-folder/durable-file';
import { openPort } from '../../local/http/port';
import { DataFolderInUse, StartError } from '../../local/start-error';
import type { BackendBuild } from '../build/backend';
import { dataFolderFrom, fromUsersFolder } from '../run/command';
import { LOCAL_ENVIRONMENT } from '../run/local-settings';

interface Outputs {
  auth: { aws_region: string; user_pool_id: string };
  custom: {
    tableSuffix: string;
    bucketName: string;
    settingsFunction: string;
    userPoolEndpoint?: string;
  };
}

/** A backend on AWS or on this machine. From here on, the two take the same SDK calls. */
export type Target = ReturnType<typeof targetOf>;

export const TARGET_FLAGS = { data: { type: 'string' }, aws: { type: 'string' } } as const;

export interface TargetFlags {
  data?: string;
  /** The amplify_outputs.json of a deploy. */
  aws?: string;
}

export const targetOf = (
  { auth, custom }: Outputs,
  client: object = { region: auth.aws_region },
) => ({
  ...custom,
  userPoolId: auth.user_pool_id,
  /** Settings for any SDK client. */
  client,
});

function awsTarget(file: string): Target {
  if (!existsSync(file)) throw new StartError(`${file} does not exist.`);
  const outputs = readJson<Outputs>(file);
  if (!outputs?.custom?.tableSuffix || outputs.custom.userPoolEndpoint) {
    throw new StartError(
      `${file} does not describe a deploy. Download yours from the site's /amplify_outputs.json.`,
    );
  }
  return targetOf(outputs);
}

export async function localTarget(dataFolder: string): Promise<Target> {
  const { origin, aws } = await connect(dataFolder);
  return targetOf((await (await fetch(`${origin}/amplify_outputs.json`)).json()) as Outputs, aws);
}

/** For commands that would otherwise make a new, empty backend and work on that. */
export function requireDataFolder({ aws, data }: TargetFlags): void {
  if (!aws && !readAccess(dataFolderFrom(data)))
    throw new StartError(`${dataFolderFrom(data)} is no data folder. Name yours with --data.`);
}

/** Does `work` on the backend that the flags name. A local one is started for it unless it runs. */
export async function withTarget<T>(
  flags: TargetFlags,
  build: () => Promise<BackendBuild>,
  work: (target: Target) => Promise<T>,
): Promise<T> {
  if (flags.aws && flags.data) throw new StartError('Name either --aws or --data, not both.');
  if (flags.aws) return work(awsTarget(fromUsersFolder(flags.aws)));

  const dataFolder = dataFolderFrom(flags.data);
  const settings = {
    ...(await build()),
    dataFolder,
    environment: LOCAL_ENVIRONMENT,
    schedules: false,
  };
  const port = await openPort(0);
  const stop = await serveBackend(port, settings).catch((error: unknown) => {
    if (!(error instanceof DataFolderInUse)) throw error;
  });
  try {
    return await work(await localTarget(dataFolder));
  } finally {
    await stop?.();
    port.server.close().closeAllConnections();
  }
}
