import path from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { cached } from './cache';
import { codeFingerprint } from './fingerprint';
import { ROOT } from './project';

/** Bundles a program with its libraries. dynalite stays outside, since it has a native part. */
export async function bundleProgram(options: BuildOptions): Promise<void> {
  await build({
    absWorkingDir: ROOT,
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    logLevel: 'silent',
    ...options,
  });
}

/** One file starts several times faster than its modules through tsx. */
export async function cachedProgram(entry: string): Promise<string> {
  const { hash } = await codeFingerprint(entry);
  const file = `${path.basename(entry, '.ts')}.mjs`;
  const folder = await cached(`program-${hash}`, (draft) =>
    bundleProgram({ entryPoints: [entry], outfile: path.join(draft, file) }),
  );
  return path.join(folder, file);
}
