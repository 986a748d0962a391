import { copyFileSync, existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { readAssembly } from '../../local/templates/assembly';
import { bundleFolders } from '../../local/templates/describe-functions';
import { cached, findEntry, hasEntry } from './cache';
import { assertUnchanged, codeFingerprint, hashOf } from './fingerprint';
import { runScript } from './project';
import { BUNDLE_FILE, bundleBy, readRecipes, type Recipe } from './recipes';

const SCRIPT = 'scripts/build/synthesise.ts';

export interface Synthesis {
  /** The folder of the templates and of the assets that the local backend reads. */
  assembly: string;
  bundles: Record<string, string>;
}

async function bundleKey(recipe: Recipe) {
  const code = await codeFingerprint(recipe.entry);
  return { code, key: `function-${hashOf(code.hash, JSON.stringify(recipe))}` };
}

async function keepBundles(assembly: string, startedAt: number): Promise<void> {
  const recipes = readRecipes(assembly);
  const folders = bundleFolders(readAssembly(assembly), Object.keys(recipes));
  for (const [name, recipe] of Object.entries(recipes)) {
    const { code, key } = await bundleKey(recipe);
    assertUnchanged(code, startedAt);
    await cached(`${key}-cdk`, (folder) =>
      copyFileSync(path.join(folders.get(name) ?? '', BUNDLE_FILE), path.join(folder, BUNDLE_FILE)),
    );
  }
}

/** Code and layers make up most of an assembly's size, and nothing reads them there. */
function dropCodeAssets(assembly: string): void {
  for (const name of readdirSync(assembly).filter((file) =>
    /^asset\.\w+(\.zip)?$|^tree\.json$|\.metadata\.json$/.test(file),
  )) {
    const asset = path.join(assembly, name);
    if (!existsSync(path.join(asset, 'modelIntrospectionSchema.json')))
      rmSync(asset, { recursive: true });
  }
}

async function synthesise(folder: string, withBundles: boolean): Promise<void> {
  console.log('Synthesising the backend. This takes about half a minute.');
  const startedAt = Date.now();
  await runScript(SCRIPT, [folder, ...(withBundles ? [] : ['--no-bundles'])]);
  if (withBundles) await keepBundles(folder, startedAt);
  dropCodeAssets(folder);
}

/**
 * The synthesised backend. CDK bundles the functions on a first build, in CI and when `exact`
 * asks for it. Otherwise only those that changed are bundled again, by the same recipe.
 */
export async function currentSynthesis(exact = Boolean(process.env.CI)): Promise<Synthesis> {
  const startedAt = Date.now();
  const [definition, script] = await Promise.all([
    codeFingerprint('amplify/backend.ts'),
    codeFingerprint(SCRIPT),
  ]);
  const assembly = await cached(
    `assembly-${hashOf(definition.hash, script.hash)}`,
    async (folder) => {
      await synthesise(folder, exact || !hasEntry('assembly-'));
      assertUnchanged(definition, startedAt);
    },
  );

  const functions = await Promise.all(
    Object.entries(readRecipes(assembly)).map(async ([name, recipe]) => ({
      name,
      recipe,
      ...(await bundleKey(recipe)),
    })),
  );
  if (exact && functions.some(({ key }) => !findEntry(`${key}-cdk`))) {
    // The templates are there already: this run is for the bundles that it leaves in the cache.
    const spare = await cached(`spare-${process.pid}`, (folder) => synthesise(folder, true));
    rmSync(spare, { recursive: true });
  }

  const bundles: Synthesis['bundles'] = {};
  for (const { name, recipe, code, key } of functions) {
    const folder =
      findEntry(`${key}-cdk`) ??
      (await cached(key, async (draft) => {
        await bundleBy(recipe, draft);
        assertUnchanged(code, startedAt);
      }));
    bundles[name] = path.join(folder, BUNDLE_FILE);
  }
  return { assembly, bundles };
}
