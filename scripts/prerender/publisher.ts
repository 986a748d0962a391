// Renders the public pages: `node publisher.mjs <outDir> [outputs]`. Without outputs they hold no
// content and ask the API for it.
import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { config } from '#amplify/config';
import { ApiError } from '#api/api-error';
import { valuesFile } from '#api/public/built-in';
import { canonicalPath, PUBLIC_PATHS, renderPage } from '../../src/app/prerender';
import { adminDocument, pageDocument, robotsTxt, shellDocument, sitemapXml } from './documents';
import { FRAME_FILE, type Frame } from './frame';
import { readSite } from './read-site';

async function renderSite(outputs: string | undefined): Promise<Map<string, string>> {
  const frameText = await readFile(path.join(import.meta.dirname, FRAME_FILE), 'utf8');
  const frame = JSON.parse(frameText) as Frame;
  const site = outputs ? await readSite(outputs) : undefined;
  const release = createHash('sha256').update(frameText).digest('hex').slice(0, 8);
  const carrying = (values: Record<string, unknown>) =>
    site && { api: site.api, day: site.day, release, values };

  const files = new Map([
    ['app.html', shellDocument(frame, carrying({}))],
    ['admin.html', adminDocument(frame, carrying({}), site?.staffApi)],
    ['sitemap.xml', sitemapXml(config.siteAddress, [...new Set(PUBLIC_PATHS.map(canonicalPath))])],
    ['robots.txt', robotsTxt(config.siteAddress)],
  ]);
  for (const route of [...PUBLIC_PATHS, '/404']) {
    const page = await renderPage(route, site);
    const html = pageDocument(frame, route, page, carrying(page.values));
    files.set(route === '/' ? 'index.html' : `${route}.html`, html);
    if (site) files.set(valuesFile(release, route), JSON.stringify(page.values));
  }
  return files;
}

async function publish(outDir: string, outputs: string | undefined): Promise<void> {
  for (const [name, text] of await renderSite(outputs)) {
    const file = path.join(outDir, name);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, text);
  }
}

// Not awaited: pages are chunks that import this one, and would wait for it to end.
publish(process.argv[2] ?? '', process.argv[3]).catch((error: unknown) => {
  console.error(error instanceof ApiError ? `The content cannot be read. ${error.message}` : error);
  process.exitCode = 1;
});
