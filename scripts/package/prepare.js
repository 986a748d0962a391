import { execFileSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

// npm runs `prepare` after a plain install too, where there is nothing to do. It is the only
// script that it runs for a git dependency, though, and then from the installing user's folder.
const { npm_command: command, INIT_CWD: usersFolder = '.' } = process.env;
const isDependency = !realpathSync(usersFolder).startsWith(realpathSync('.'));

if (command === 'pack' || command === 'publish' || isDependency) {
  // `npm pack` prints the tarball's name, and nothing else may stand beside it.
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/package/build.ts'], {
    stdio: ['ignore', 2, 2],
  });
}
