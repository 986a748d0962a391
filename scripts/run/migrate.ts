import path from 'node:path';
import { connect } from '../../local/control/connection';
import { readJson, writeJson } from '../../local/data-folder/durable-file';

/** The functions that a deploy runs once for a branch (see `runOnDeploy`), by what they achieve. */
const MIGRATIONS = { secretsHidden: 'secrets', standardTips: 'content', bookingsIndexed: 'upkeep' };

/** Runs each of them once for a data folder. */
export async function migrate(dataFolder: string): Promise<void> {
  const file = path.join(dataFolder, 'migrations.json');
  const done = readJson<Record<string, boolean>>(file) ?? {};
  for (const [name, schedule] of Object.entries(MIGRATIONS)) {
    if (done[name]) continue;
    await (await connect(dataFolder)).control('runSchedule', schedule);
    done[name] = true;
    writeJson(file, done);
  }
}
