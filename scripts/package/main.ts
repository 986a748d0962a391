import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { HostingRules } from '../../local/hosting/rules';
import { openPort } from '../../local/http/port';
import { backupCommand, restoreCommand } from '../backup/commands';
import { checkCommand } from '../check/command';
import type { DemoSubject } from '../demo';
import { PUBLISHER_FILE } from '../prerender/frame';
import { recoverCommand } from '../recover/command';
import { runCommand } from '../run/command';
import { readFlags } from '../run/flags';
import { serve } from '../run/serve';
import { layoutOf } from './layout';

const SUBCOMMANDS = new Map([
  ['backup', backupCommand],
  ['restore', restoreCommand],
  ['recover', recoverCommand],
  ['check', checkCommand],
]);

/** `npx luettje-koje`: `npm start` and the commands above, from what was built into `folder`. */
export function main(folder: string, demo: () => Promise<DemoSubject[]>): Promise<void> {
  const { descriptionFile, workerFile, functions, site, publisher, rules } = layoutOf(folder);
  const bundles = readdirSync(functions).map(
    (file) => [path.parse(file).name, path.join(functions, file)] as const,
  );
  const backend = { descriptionFile, workerFile, bundles: Object.fromEntries(bundles) };

  return runCommand(async () => {
    const subcommand = SUBCOMMANDS.get(process.argv[2] ?? '');
    if (subcommand) {
      process.argv.splice(2, 1);
      return subcommand(() => Promise.resolve(backend));
    }
    const flags = readFlags();
    const port = await openPort(flags.port);
    const built = {
      folder: site,
      publisher: path.join(publisher, PUBLISHER_FILE),
      rules: JSON.parse(readFileSync(rules, 'utf8')) as HostingRules,
    };
    await serve(port, flags, { backend, site: built, demo });
  });
}
