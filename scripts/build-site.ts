// Builds the app and prerenders its public pages: `tsx scripts/build-site.ts [outDir] [publisherDir]`.
// With a folder for the publisher, that is kept there, and the local backend runs it.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { build, type Manifest } from 'vite';
import type { Outputs } from '#api/wire/introspection';
import { PUBLIC_PATHS } from '../src/site/metadata/page-metadata';
import { bundlePublisher } from './prerender/bundle-publisher';
import { refuseChunkCycle } from './prerender/chunk-cycle';
import { adminDocument, shellDocument } from './prerender/documents';
import type { Frame } from './prerender/frame';

const root = path.resolve(import.meta.dirname, '..');
const [outDir = path.resolve('dist'), publisherDir] = process.argv
  .slice(2)
  .map((folder) => path.resolve(folder));
const outputs = path.join(root, 'amplify_outputs.json');
const read = (file: string) => readFile(path.join(outDir, file), 'utf8');

/** The committed outputs describe the local backend, which is on no fixed port. */
async function namesDeployedBackend(): Promise<boolean> {
  if (publisherDir || !existsSync(outputs)) return false;
  return URL.canParse((JSON.parse(await readFile(outputs, 'utf8')) as Outputs).data.url);
}

async function prerender(frame: Frame): Promise<void> {
  const hasBackend = await namesDeployedBackend();
  if (!hasBackend && !publisherDir) {
    if (process.env.AWS_APP_ID) throw new Error('amplify_outputs.json names no deployed backend.');
    console.log('amplify_outputs.json names no deployed backend, so the pages hold no content.');
  }
  const folder = publisherDir ?? (await mkdtemp(path.join(tmpdir(), 'publisher-')));
  try {
    const publisher = await bundlePublisher(root, folder, frame);
    execFileSync(process.execPath, [publisher, outDir, ...(hasBackend ? [outputs] : [])], {
      stdio: 'inherit',
    });
  } finally {
    if (!publisherDir) await rm(folder, { recursive: true });
  }
}

// A test runner's NODE_ENV would otherwise give a development build.
process.env.NODE_ENV = 'production';
await build({
  root,
  logLevel: 'warn',
  build: { outDir, emptyOutDir: true, manifest: 'manifest.json' },
});

const frame = {
  template: await read('index.html'),
  manifest: JSON.parse(await read('manifest.json')) as Manifest,
};
await rm(path.join(outDir, 'manifest.json'));
refuseChunkCycle(frame.manifest);

if (process.env.SKIP_PRERENDER) {
  for (const route of ['/app', '/404', ...PUBLIC_PATHS.filter((route) => route !== '/')]) {
    const file = path.join(outDir, `${route}.html`);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, shellDocument(frame));
  }
  await writeFile(path.join(outDir, 'admin.html'), adminDocument(frame));
} else {
  await prerender(frame);
}

if (existsSync(outputs)) await copyFile(outputs, path.join(outDir, 'amplify_outputs.json'));
