import { buildBackend } from './build/backend';
import { cachedProgram } from './build/program';
import { buildSite } from './build/site';
import { runCommand } from './run/command';

// Builds what is stale before the tests, so that a broken build is reported once and not by each.
await runCommand(async () => {
  await Promise.all([buildBackend(), buildSite(), cachedProgram('local/process.ts')]);
});
