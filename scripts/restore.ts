import { restoreCommand } from './backup/commands';
import { buildBackend } from './build/backend';
import { runCommand } from './run/command';

await runCommand(() => restoreCommand(buildBackend));
