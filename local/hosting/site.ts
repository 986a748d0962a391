import path from 'node:path';
import { compressing } from '../http/compression';
import { textReply, type Route } from '../http/exchange';
import type { Files } from './files';
import { headersFor, ruleFor, type HostingRules } from './rules';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.xml': 'application/xml',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.ico': 'image/x-icon',
  '.woff2': 'font/woff2',
  '.pdf': 'application/pdf',
};

/** By a rule's status. A plain 404 is a redirect to the page, and only 404-200 shows it in place. */
const REDIRECTS: Record<string, number> = { '301': 301, '302': 302, '404': 302 };

/** Serves a built site as Amplify Hosting would: clean addresses, rewrites, headers, compression. */
export function hostedSite(files: Files, rules: HostingRules, s3Origin: string): Route {
  // With a closing slash an address names a folder, and never the page of that name.
  const fileAt = (pathname: string) =>
    (pathname.endsWith('/') ? [`${pathname}index.html`] : [pathname, `${pathname}.html`]).find(
      (file) => files.has(file),
    );

  return compressing(({ method, url: { pathname, search }, headers: { host = '' } }) => {
    if (!['GET', 'HEAD'].includes(method)) return textReply(405, 'Method not allowed.');
    const found = fileAt(pathname);
    const rule = ruleFor(rules, host, pathname, found !== undefined);
    const redirect = rule && REDIRECTS[rule.status];
    if (redirect) return { status: redirect, headers: { location: rule.target + search } };
    const file = rule?.target ?? found;
    const body = file && files.get(file);
    if (!body) return textReply(404, 'Not found.');
    const type = TYPES[path.extname(file)] ?? 'application/octet-stream';
    const headers = { ...headersFor(rules, pathname, s3Origin), 'content-type': type };
    return { status: rule?.status === '404-200' ? 404 : 200, headers, body };
  });
}
