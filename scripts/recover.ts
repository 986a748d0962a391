import { buildBackend } from './build/backend';
import { recoverCommand } from './recover/command';
import { runCommand } from './run/command';

await runCommand(() => recoverCommand(buildBackend));
