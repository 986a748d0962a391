/**
 * V8's flags for a process that lives only for a build or some tests: it optimises just what is
 * really hot, and collects garbage seldom and without helper threads. Later versions of Node refuse
 * the first.
 */
export const FRUGAL_NODE = [
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=700000'] : []),
  '--single-threaded-gc',
  '--min-semi-space-size=16',
  '--initial-old-space-size=256',
  '--no-flush-bytecode',
];
