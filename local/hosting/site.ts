import path from 'node:path';
import { compressing } from '../http/compression';
import { textReply, type Route } from '../http/exchange';
import type { Files } from './files';
import { fits, headersFor, type HostingRules } from './rules';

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

/** Serves a built site as Amplify Hosting would: clean addresses, rewrites, headers, compression. */
export function hostedSite(files: Files, rules: HostingRules, s3Origin: string): Route {
  function resolve(pathname: string): { file?: string; status: number } {
    const bare = pathname.replace(/\/$/, '');
    const found = [pathname, `${bare}.html`, `${bare}/index.html`].find((file) => files.has(file));
    const rule = rules.rewrites.find(
      ({ source, status }) => fits(source, pathname) && (status === '200' || !found),
    );
    if (!rule) return { file: found, status: 200 };
    return { file: rule.target, status: rule.status === '404' ? 404 : 200 };
  }

  return compressing((request) => {
    if (!['GET', 'HEAD'].includes(request.method)) return textReply(405, 'Method not allowed.');
    const { pathname } = request.url;
    const { file, status } = resolve(pathname);
    const body = file && files.get(file);
    if (!body) return textReply(404, 'Not found.');
    const type = TYPES[path.extname(file)] ?? 'application/octet-stream';
    const headers = { ...headersFor(rules, pathname, s3Origin), 'content-type': type };
    return { status, headers, body };
  });
}
