import { buildBackend } from '../build/backend';
import { cachedProgram } from '../build/program';
import { buildSite } from '../build/site';

/**
 * Finding out that a build is current takes over a second. So a process asks once, and the
 * processes that it starts afterwards inherit the answer.
 */
function inherited<Build>(variable: string, build: () => Promise<Build>) {
  return async () => JSON.parse((process.env[variable] ??= JSON.stringify(await build()))) as Build;
}

export const backendBuild = inherited('TESTED_BACKEND', buildBackend);
export const siteBuild = inherited('TESTED_SITE', buildSite);
export const backendProgram = inherited('TESTED_PROGRAM', () => cachedProgram('local/process.ts'));
