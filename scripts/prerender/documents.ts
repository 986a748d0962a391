import type { Manifest, ManifestChunk } from 'vite';

const APP = 'src/app/start.tsx';
const EMPTY_ROOT = '<div id="root"></div>';
const FIRST_SCREEN_FONT = /-latin-wght-normal-.*\.woff2$/;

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

const scriptsOf = (chunks: ManifestChunk[]) => chunks.map(({ file }) => `/${file}`).join(' ');

function fill(template: string, head: string, root: string): string {
  // Functions, because `$` has a meaning in a replacement string.
  return template.replace('</head>', () => `${head}</head>`).replace(EMPTY_ROOT, () => root);
}

/** What the back office and the guest's page start from. */
export function shellDocument(template: string, manifest: Manifest): string {
  return fill(
    template,
    '<title data-prerendered>Lüttje Koje</title><meta name="robots" content="noindex, nofollow">',
    `<div id="root" data-scripts="${scriptsOf(chunksOf(manifest, [APP]))}"><noscript>Bitte schalten Sie JavaScript ein, um diese Seite zu nutzen.</noscript></div>`,
  );
}

export function pageDocument(
  template: string,
  manifest: Manifest,
  route: string,
  page: { head: string; body: string; sources: string[] },
): string {
  if (!page.body.includes('<h1')) throw new Error(`${route} did not render.`);
  const chunks = chunksOf(manifest, [APP, ...page.sources]);
  const styles = chunks.flatMap(({ css = [] }) => css);
  const fonts =
    manifest['index.html']?.assets?.filter((file) => FIRST_SCREEN_FONT.test(file)) ?? [];
  const head = [
    page.head.replace(/<(title|meta|link)/g, '<$1 data-prerendered'),
    ...styles.map((file) => `<link rel="stylesheet" crossorigin href="/${file}">`),
    ...fonts.map((file) => `<link rel="preload" as="font" crossorigin href="/${file}">`),
  ];
  const root = `<div id="root" data-path="${route}" data-scripts="${scriptsOf(chunks)}">${page.body}</div>`;
  return fill(template, head.join(''), root);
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
  return `User-agent: *\nDisallow: /admin\nDisallow: /gast/\n\nSitemap: ${siteAddress}/sitemap.xml\n`;
}
