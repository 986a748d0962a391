import { parseArgs } from 'node:util';
import { StartError } from '../../local/start-error';
import { dataFolderFrom, DEFAULT_DATA_FOLDER } from './command';

const HELP = `Serves the site and its backend on this machine.

  --port N     the port (default 3000)
  --data DIR   the folder for users, records and files (default ${DEFAULT_DATA_FOLDER})
  --empty      on a first start, no demo guests and bookings

LOCAL_PASSWORD sets the password of the two users that a first start creates.
The commands backup and restore take an archive's name, and --data DIR or --aws OUTPUTS_FILE.
The command recover takes a past time and the same flags, and check a site's address.`;

export interface Flags {
  port: number;
  dataFolder: string;
  empty: boolean;
}

export function portFrom(flag: string): number {
  if (!/^\d+$/.test(flag) || Number(flag) > 65535) {
    throw new StartError(`--port takes a number up to 65535, not "${flag}".`);
  }
  return Number(flag);
}

export function readFlags(): Flags {
  const { port, data, empty, help } = parseArgs({
    options: {
      port: { type: 'string', default: '3000' },
      data: { type: 'string' },
      empty: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h' },
    },
  }).values;
  if (help) {
    console.log(HELP);
    process.exit();
  }
  return { port: portFrom(port), dataFolder: dataFolderFrom(data), empty };
}
