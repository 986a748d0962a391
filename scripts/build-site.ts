// Builds the app and prerenders its public pages: `tsx scripts/build-site.ts [outDir]`.
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build, type Manifest } from 'vite';
import { config } from '#amplify/config';
import { pageDocument, robotsTxt, shellDocument, sitemapXml } from './prerender/documents';
import { loadRenderer } from './prerender/load-renderer';

const root = path.resolve(import.meta.dirname, '..');
const outDir = path.resolve(process.argv[2] ?? 'dist');
const read = (file: string) => readFile(path.join(outDir, file), 'utf8');

async function write(file: string, content: string): Promise<void> {
  await mkdir(path.dirname(path.join(outDir, file)), { recursive: true });
  await writeFile(path.join(outDir, file), content);
}

async function prerender(template: string, manifest: Manifest): Promise<void> {
  const { PUBLIC_PATHS, canonicalPath, renderPage } = await loadRenderer(root);
  for (const route of [...PUBLIC_PATHS, '/404']) {
    const html = pageDocument(template, manifest, route, await renderPage(route));
    await write(route === '/' ? 'index.html' : `${route}.html`, html);
  }
  const canonical = [...new Set(PUBLIC_PATHS.map(canonicalPath))];
  await write('sitemap.xml', sitemapXml(config.siteAddress, canonical));
  await write('robots.txt', robotsTxt(config.siteAddress));
}

// A test runner's NODE_ENV would otherwise give a development build.
process.env.NODE_ENV = 'production';
await build({
  root,
  logLevel: 'warn',
  build: { outDir, emptyOutDir: true, manifest: 'manifest.json' },
});

const template = await read('index.html');
const manifest = JSON.parse(await read('manifest.json')) as Manifest;
await rm(path.join(outDir, 'manifest.json'));
await write('app.html', shellDocument(template, manifest));

if (process.env.SKIP_PRERENDER) await write('404.html', shellDocument(template, manifest));
else await prerender(template, manifest);

const outputs = path.join(root, 'amplify_outputs.json');
if (existsSync(outputs)) await copyFile(outputs, path.join(outDir, 'amplify_outputs.json'));
