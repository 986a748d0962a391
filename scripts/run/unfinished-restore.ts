import { connect } from '../../local/control/connection';
import { noteFirstStart, readFirstStart } from './first-start-record';
import { describeUnfinished, MARK, restoreMarkOf } from './restore-mark';

/** What to say of the backend that runs on a data folder, if a restore into it has not ended. */
export async function unfinishedRestore(dataFolder: string): Promise<string | undefined> {
  const { aws: client, tables } = await connect(dataFolder);
  const table = tables.find((name) => name.startsWith(`${MARK.model}-`)) ?? '';
  const mark = restoreMarkOf({ client, tableSuffix: table.slice(MARK.model.length) });
  const { restoreBegun } = readFirstStart(dataFolder);
  if (restoreBegun) {
    await mark.set(restoreBegun);
    noteFirstStart(dataFolder, { restoreBegun: undefined });
  }
  const found = await mark.read();
  return found && describeUnfinished(found, '--data', dataFolder);
}
