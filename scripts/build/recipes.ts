import { readFileSync } from 'node:fs';
import path from 'node:path';
import { build, type Loader } from 'esbuild';
import { ROOT } from './project';

/** How Amplify bundles one function. */
export interface Recipe {
  entry: string;
  target?: string;
  banner?: string;
  inject?: string[];
  loader?: Record<string, Loader>;
  minify?: boolean;
}

export type Recipes = Record<string, Recipe>;

export const BUNDLE_FILE = 'index.mjs';

export const readRecipes = (assembly: string) =>
  JSON.parse(readFileSync(path.join(assembly, 'recipes.json'), 'utf8')) as Recipes;

export async function bundleBy(
  { entry, banner = '', ...options }: Recipe,
  folder: string,
): Promise<void> {
  await build({
    ...options,
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outfile: path.join(folder, BUNDLE_FILE),
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: { js: banner },
    logLevel: 'silent',
  });
}
