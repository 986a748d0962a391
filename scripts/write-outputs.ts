import { readFileSync, writeFileSync } from 'node:fs';
import type { Description } from '../local/templates/description';
import { buildBackend } from './build/backend';
import { runCommand } from './run/command';

await runCommand(async () => {
  const { descriptionFile } = await buildBackend();
  const { outputs } = JSON.parse(readFileSync(descriptionFile, 'utf8')) as Description;
  writeFileSync('amplify_outputs.json', `${JSON.stringify(outputs, null, 2)}\n`);
});
