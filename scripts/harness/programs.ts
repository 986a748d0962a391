import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

export const onPath = (name: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find((file) => existsSync(file));

/** Installs the browsers that are missing, where that is possible: as root on Debian. */
export function installFromDebian(): void {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return;
  spawnSync('bash', [path.join(import.meta.dirname, 'install-browsers.sh')], { stdio: 'inherit' });
}
