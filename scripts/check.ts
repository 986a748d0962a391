import { checkCommand } from './check/command';
import { runCommand } from './run/command';

await runCommand(checkCommand);
