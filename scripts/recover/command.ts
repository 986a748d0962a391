import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { StartError } from '../../local/start-error';
import { checkArchive } from '../backup/restore';
import type { BackendBuild } from '../build/backend';
import { fromUsersFolder } from '../run/command';
import { commandLine } from '../run/command-line';
import { requireDataFolder, TARGET_FLAGS, withTarget, type Target } from '../target/target';
import { formatMoment, parseMoment } from './moment';
import { recover } from './recover';
import { replace } from './replace';

const USAGE = `Usage: recover TIME             writes the archive of a past moment, and changes nothing
       recover --apply ARCHIVE  puts an archive in place of the present, after saving that
Both take --data DIR or --aws OUTPUTS_FILE. TIME is German time, such as 2027-03-01 14:05.`;

function newArchive(moment: Date, ending: string): string {
  const stamp = formatMoment(moment).replace(' ', 'T').replaceAll(':', '');
  const file = fromUsersFolder(`luettje-koje-${stamp}-${ending}.backup.gz`);
  if (existsSync(file)) throw new StartError(`${file} exists already. Use it, or move it away.`);
  return file;
}

async function fetchPast(target: Target, wanted: Date, place: string[]): Promise<void> {
  const file = newArchive(wanted, 'recovered');
  console.log('Turning copies of the tables back. On AWS this can take an hour.');
  const { moment, losses } = await recover(target, wanted, file);
  console.log(`Saved the state of ${formatMoment(moment)} to ${file}
Written since, and lost if you go back to it:
${losses}
To look something up, restore it on this machine and start on that folder:
  ${commandLine('restore', [file, '--data', 'recovered'])}
To go back to it:
  ${commandLine('recover', ['--apply', file, ...place])}`);
}

async function applyArchive(target: Target, file: string, place: string[]): Promise<void> {
  const archive = await checkArchive(file);
  console.log('Pausing the backend, and saving what it holds. On AWS this takes some minutes.');
  const { savedTo, losses } = await replace(target, archive, newArchive(new Date(), 'replaced'));
  console.log(`The backend holds ${file}
Enter again what still holds of this, before anyone books these nights:
${losses}
Guests erased since must be erased again, and timed mails sent since may go out once more.
To undo it:
  ${commandLine('recover', ['--apply', savedTo, ...place])}`);
}

export async function recoverCommand(build: () => Promise<BackendBuild>): Promise<void> {
  const { values: flags, positionals } = parseArgs({
    options: { ...TARGET_FLAGS, apply: { type: 'string' } },
    allowPositionals: true,
  });
  const { apply, aws, data } = flags;
  const typed = positionals.join(' ');
  if (Boolean(apply) === Boolean(typed)) throw new StartError(USAGE);
  const wanted = typed ? parseMoment(typed, new Date()) : undefined;
  requireDataFolder(flags);
  const place = Object.entries({ aws, data }).flatMap(([flag, value]) =>
    value ? [`--${flag}`, value] : [],
  );
  await withTarget(flags, build, (target) =>
    wanted
      ? fetchPast(target, wanted, place)
      : applyArchive(target, fromUsersFolder(apply ?? ''), place),
  );
}
