import path from 'node:path';
import { connect } from '../../local/control/connection';
import { readJson, writeJson } from '../../local/data-folder/durable-file';

/** Runs for a data folder, once, what a deploy runs for a branch: see `runOnDeploy`. */
export async function migrate(dataFolder: string): Promise<void> {
  const file = path.join(dataFolder, 'migrations.json');
  if (readJson<{ secretsHidden?: boolean }>(file)?.secretsHidden) return;
  await (await connect(dataFolder)).control('runSchedule', 'secrets');
  writeJson(file, { secretsHidden: true });
}
