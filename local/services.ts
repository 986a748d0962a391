import path from 'node:path';
import { ApiKey } from './appsync/api-key';
import { Bedrock } from './aws/bedrock';
import { credentialsOf } from './aws/credentials';
import { Faults } from './aws/faults';
import { AWS_PATH } from './aws/gateway';
import { Tokens } from './cognito/tokens';
import { UserPool } from './cognito/user-pool';
import { prepareDataFolder, publishAccess } from './data-folder/data-folder';
import { Database } from './dynamodb/database';
import { Branch, type SiteBuild } from './hosting/branch';
import type { Port } from './http/port';
import { Functions } from './lambda/functions';
import { Mailbox } from './mailbox/mailbox';
import { ObjectStore } from './s3/object-store';
import {
  PLACEHOLDER_ORIGIN,
  REGION,
  type Description,
  type FunctionDescription,
} from './templates/description';

export interface Settings {
  dataFolder: string;
  /** The file that holds the `Description`. */
  descriptionFile: string;
  /** The bundled handler of each function, by name. */
  bundles: Record<string, string>;
  /** `lambda/worker.ts`, bundled. */
  workerFile: string;
  /** Given to every function, over what the templates say. May use `PLACEHOLDER_ORIGIN`. */
  environment: Record<string, string>;
  /** Whether schedules fire by themselves. */
  schedules: boolean;
  /** False leaves writes to the operating system. They outlast a `kill -9`, but no power cut. */
  flushes?: boolean;
  site?: SiteBuild;
}

export type Services = Awaited<ReturnType<typeof openServices>>;

/** The state of all stand-ins, on one data folder. */
export async function openServices(port: Port, settings: Settings, description: Description) {
  const { dataFolder, bundles, workerFile } = settings;
  prepareDataFolder(dataFolder);
  // The database comes first: its lock is what keeps a second backend out of the folder.
  const database = await Database.open(
    path.join(dataFolder, 'tables'),
    description.tables,
    settings.flushes,
  );
  const { secret } = publishAccess(dataFolder, port.origin);

  function environmentOf({ name, environment }: FunctionDescription) {
    const { accessKeyId, secretAccessKey } = credentialsOf(name, secret);
    const own = Object.entries({ ...environment, ...settings.environment });
    return {
      ...Object.fromEntries(
        own.map(([key, value]) => [key, String(value).replaceAll(PLACEHOLDER_ORIGIN, port.origin)]),
      ),
      AWS_REGION: REGION,
      AWS_ENDPOINT_URL: port.ipOrigin + AWS_PATH,
      AWS_ACCESS_KEY_ID: accessKeyId,
      AWS_SECRET_ACCESS_KEY: secretAccessKey,
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_LAMBDA_FUNCTION_NAME: name,
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
      NODE_NO_WARNINGS: '1',
    };
  }

  const faults = new Faults();
  const pool = new UserPool(description.userPool, path.join(dataFolder, 'users.json'));
  return {
    description,
    secret,
    database,
    faults,
    pool,
    tokens: new Tokens(pool),
    objects: new ObjectStore(path.join(dataFolder, 'files')),
    mailbox: new Mailbox(path.join(dataFolder, 'mailbox')),
    bedrock: new Bedrock(),
    apiKey: new ApiKey(),
    branch: new Branch(port, settings.site),
    functions: new Functions({
      descriptions: description.functions,
      bundles,
      workerFile,
      environmentOf,
      faults,
    }),
  };
}
