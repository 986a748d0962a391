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
