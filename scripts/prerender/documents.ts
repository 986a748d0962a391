import type { Manifest, ManifestChunk } from 'vite';
import { BUILT_IN_ID, type BuiltIn } from '#api/public/built-in';
import { STAFF_API_ID, type StaffApi } from '#api/wire/staff-api';
import type { RenderedPage } from '../../src/app/prerender';
import type { Frame } from './frame';

const EMPTY_ROOT = '<div id="root"></div>';
const SHELL_HEAD =
  '<title data-prerendered>Lüttje Koje</title><meta name="robots" content="noindex, nofollow">';
const NO_SCRIPT =
  '<noscript>Bitte schalten Sie JavaScript ein, um diese Seite zu nutzen.</noscript>';
const waiting = (text: string) =>
  `<p style="padding:2rem;text-align:center">${text}</p>${NO_SCRIPT}`;
const FIRST_SCREEN_FONT = /-latin-wght-normal-.*\.woff2$/;
/** These are of no use until their scripts run, so those do not wait for the first screen. */
const TOOLS = ['/belegung', '/contact'];

/** A source file's chunk after everything that it imports, which is the order its styles need. */
function chunksOf(
  manifest: Manifest,
  sources: string[],
  seen = new Set(['index.html']),
): ManifestChunk[] {
  return sources.flatMap((source) => {
    if (seen.has(source)) return [];
    seen.add(source);
    const chunk = manifest[source];
    if (!chunk) throw new Error(`The build has no chunk for ${source}.`);
    return [...chunksOf(manifest, chunk.imports ?? [], seen), chunk];
  });
}

/** A chunk that `chunkNames` makes has no source file of its own. */
const named = (manifest: Manifest, name: string) =>
  Object.keys(manifest).find((key) => manifest[key]?.name === name) ?? name;
const appOf = (manifest: Manifest) => named(manifest, 'start');

const stylesheetsOf = (chunks: ManifestChunk[]) =>
  chunks
    .flatMap(({ css = [] }) => css)
    .map((file) => `<link rel="stylesheet" crossorigin href="/${file}">`);
const preloadsOf = (chunks: ManifestChunk[]) =>
  chunks.map(({ file }) => `<link rel="modulepreload" href="/${file}">`);
const scriptsOf = (chunks: ManifestChunk[]) => chunks.map(({ file }) => `/${file}`).join(' ');

/** A data block, which no browser runs. Without a `<`, no text of the hosts can end it. */
function dataBlock(id: string, data: object | undefined): string {
  if (!data) return '';
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="${id}">${json}</script>`;
}

function fill(template: string, head: string, root: string): string {
  // Functions, because `$` has a meaning in a replacement string.
  return template.replace('</head>', () => `${head}</head>`).replace(EMPTY_ROOT, () => root);
}

/** What a page behind a secret link starts from. */
export function shellDocument({ template, manifest }: Frame, builtIn?: BuiltIn): string {
  return fill(
    template,
    SHELL_HEAD,
    `<div id="root" data-scripts="${scriptsOf(chunksOf(manifest, [appOf(manifest)]))}">${waiting('Ihre Seite wird geöffnet...')}</div>${dataBlock(BUILT_IN_ID, builtIn)}`,
  );
}

/** Names every file that "Heute" needs, so that none waits for another. */
export function adminDocument(
  { template, manifest }: Frame,
  builtIn?: BuiltIn,
  api?: StaffApi,
): string {
  const chunks = chunksOf(manifest, [
    named(manifest, 'connection'),
    appOf(manifest),
    named(manifest, 'office'),
  ]);
  const head = [
    SHELL_HEAD,
    '<link rel="manifest" href="/admin.webmanifest">',
    '<link rel="apple-touch-icon" href="/icons/admin-180.png">',
    ...stylesheetsOf(chunks),
    ...preloadsOf(chunks),
  ];
  const root = `<div id="root">${waiting('Die Verwaltung wird geöffnet...')}</div>`;
  return fill(
    template,
    head.join(''),
    root + dataBlock(BUILT_IN_ID, builtIn) + dataBlock(STAFF_API_ID, api),
  );
}

export function pageDocument(
  { template, manifest }: Frame,
  route: string,
  page: RenderedPage,
  builtIn?: BuiltIn,
): string {
  if (!page.body.includes('<h1')) throw new Error(`${route} did not render.`);
  const chunks = chunksOf(manifest, [appOf(manifest), ...page.sources]);
  const fonts =
    manifest['index.html']?.assets?.filter((file) => FIRST_SCREEN_FONT.test(file)) ?? [];
  const isTool = TOOLS.includes(route);
  const head = [
    page.head.replace(/<(title|meta|link)/g, '<$1 data-prerendered'),
    ...stylesheetsOf(chunks),
    ...(isTool
      ? preloadsOf(chunks)
      : fonts.map((file) => `<link rel="preload" as="font" crossorigin href="/${file}">`)),
  ];
  // src/app/main.ts reads these.
  const attributes = [
    `data-path="${route}"`,
    !isTool && `data-patient data-scripts="${scriptsOf(chunks)}"`,
    page.readsAvailability && 'data-availability',
  ].filter(Boolean);
  const root = `<div id="root" ${attributes.join(' ')}>${page.body}</div>`;
  return fill(template, head.join(''), root + dataBlock(BUILT_IN_ID, builtIn));
}

export function sitemapXml(siteAddress: string, paths: readonly string[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...paths.map((path) => `  <url><loc>${siteAddress}${path}</loc></url>`),
    '</urlset>\n',
  ].join('\n');
}

export function robotsTxt(siteAddress: string): string {
  return `User-agent: *\nDisallow: /admin\nDisallow: /gast/\nDisallow: /reinigung/\n\nSitemap: ${siteAddress}/sitemap.xml\n`;
}
