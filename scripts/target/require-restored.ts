import { StartError } from '../../local/start-error';
import { dataFolderFrom, fromUsersFolder } from '../run/command';
import { describeUnfinished, restoreMarkOf } from '../run/restore-mark';
import { unfinishedRestore } from '../run/unfinished-restore';
import type { Target, TargetFlags } from './target';

async function unfinishedOn(target: Target, { aws, data }: TargetFlags) {
  if (!aws) return unfinishedRestore(dataFolderFrom(data));
  const mark = await restoreMarkOf(target).read();
  return mark && describeUnfinished(mark, '--aws', fromUsersFolder(aws));
}

/** Stops a command that would work on half of the data, and names the one to repeat. */
export async function requireRestored(target: Target, flags: TargetFlags): Promise<void> {
  const message = await unfinishedOn(target, flags);
  if (message) throw new StartError(message);
}
