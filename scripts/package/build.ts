import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { StartError } from '../../local/start-error';
import { buildBackend } from '../build/backend';
import { bundleProgram } from '../build/program';
import { ROOT } from '../build/project';
import { buildSite } from '../build/site';
import { runCommand } from '../run/command';
import { subjectsIn } from '../run/subjects';
import { layoutOf } from './layout';

// An installed package cannot synthesise: the override that Amplify needs does not reach it.
// So it carries everything built. Usage: build.ts [folder]

/** A bundle cannot look through a folder, so its entry names each demo subject. */
const entry = () => `#!/usr/bin/env node
  import { main } from './scripts/package/main';
  await main(import.meta.dirname, async () => [
    ${subjectsIn('scripts/demo')
      .map((name) => `{ ...(await import('./scripts/demo/${name}')), name: '${name}' }`)
      .join()}
  ]);`;

await runCommand(async () => {
  const folder = path.resolve(process.argv[2] ?? path.join(ROOT, 'build'));
  const layout = layoutOf(folder);
  const [backend, site] = await Promise.all([buildBackend(true), buildSite()]);

  for (const part of Object.values(layout)) rmSync(part, { recursive: true, force: true });
  cpSync(site.folder, layout.site, { recursive: true });
  if (!site.publisher) throw new StartError('A package needs its pages. Unset SKIP_PRERENDER.');
  cpSync(path.dirname(site.publisher), layout.publisher, { recursive: true });
  writeFileSync(layout.rules, JSON.stringify(site.rules));
  cpSync(backend.descriptionFile, layout.descriptionFile);
  cpSync(backend.workerFile, layout.workerFile);
  for (const [name, bundle] of Object.entries(backend.bundles))
    cpSync(bundle, path.join(layout.functions, `${name}.mjs`));
  await bundleProgram({ stdin: { contents: entry(), resolveDir: ROOT }, outfile: layout.program });
  chmodSync(layout.program, 0o755);
});
