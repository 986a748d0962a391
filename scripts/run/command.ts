import path from 'node:path';
import { StartError } from '../../local/start-error';

export const DEFAULT_DATA_FOLDER = '.local/data';

/** npm runs scripts in the project's root, but a user means the folder they typed the command in. */
export const fromUsersFolder = (file: string): string =>
  path.resolve(process.env.INIT_CWD ?? '', file);

export const dataFolderFrom = (flag?: string): string =>
  flag ? fromUsersFolder(flag) : path.resolve(DEFAULT_DATA_FOLDER);

/** Runs a command. What the user can mend is shown as a message, anything else with its stack. */
export async function runCommand(command: () => Promise<void>): Promise<void> {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  try {
    await command();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    console.error(
      error instanceof StartError || String(code).startsWith('ERR_PARSE_ARGS') ? message : error,
    );
    process.exit(1);
  }
}
