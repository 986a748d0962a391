import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Settings } from '../../local/services';
import { readAssembly } from '../../local/templates/assembly';
import { describe } from '../../local/templates/describe';
import { cached } from './cache';
import { filesFingerprint, hashOf } from './fingerprint';
import { cachedProgram } from './program';
import { currentSynthesis } from './synthesis';

export type BackendBuild = Pick<Settings, 'descriptionFile' | 'bundles' | 'workerFile'>;

/** What the local backend runs, built where it is stale. */
export async function buildBackend(exact?: boolean): Promise<BackendBuild & { assembly: string }> {
  const { assembly, bundles } = await currentSynthesis(exact);
  const key = hashOf(path.basename(assembly), filesFingerprint(['local/templates']).hash);
  const folder = await cached(`description-${key}`, (draft) => {
    const description = describe(readAssembly(assembly), Object.keys(bundles));
    writeFileSync(path.join(draft, 'description.json'), JSON.stringify(description));
  });
  return {
    assembly,
    bundles,
    descriptionFile: path.join(folder, 'description.json'),
    workerFile: await cachedProgram('local/lambda/worker.ts'),
  };
}
