/** A reason not to go on that the user can mend. It is shown as one line, without a stack. */
export class StartError extends Error {
  override name = 'StartError';
}

export class DataFolderInUse extends StartError {
  constructor() {
    super('The data folder is in use. Stop the other start, or choose another with --data.');
  }
}
