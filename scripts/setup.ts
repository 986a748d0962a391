import { parseArgs } from 'node:util';
import { StartError } from '../local/start-error';
import { buildBackend } from './build/backend';
import { runCommand } from './run/command';
import { ensureAdmin, ensureStandardData } from './target/first-admin';
import { requireRestored } from './target/require-restored';
import { TARGET_FLAGS, withTarget } from './target/target';

await runCommand(async () => {
  const { values: flags, positionals } = parseArgs({
    options: TARGET_FLAGS,
    allowPositionals: true,
  });
  const email = positionals.join(' ').trim().toLowerCase();
  if (!/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email)) {
    throw new StartError('Usage: setup EMAIL_ADDRESS [--aws OUTPUTS_FILE | --data DIR]');
  }
  await withTarget(flags, buildBackend, async (target) => {
    const { invited, unlocked, authenticatorRemoved } = await ensureAdmin(target, email);
    console.log(
      `${email} is an admin${invited ? ' and has been mailed a temporary password' : ''}.`,
    );
    if (unlocked) console.log('The account was locked, and is open again.');
    if (authenticatorRemoved)
      console.log(
        'Its authenticator is removed and its devices are signed out. Set one up again under "Konto".',
      );
    await requireRestored(target, flags);
    await ensureStandardData(target);
    console.log('The standard tariffs, services and settings are in place.');
  });
});
