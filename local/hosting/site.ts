import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { header, textReply, type Route } from '../http/exchange';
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

function filesIn(folder: string): Set<string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(path.join(folder, name)).isFile());
  return new Set(files.map((name) => `/${name.split(path.sep).join('/')}`));
}

/** Serves a built site as Amplify Hosting would: clean addresses, rewrites, headers, compression. */
export function hostedSite(folder: string, rules: HostingRules, s3Origin: string): Route {
  const files = filesIn(folder);
  const compressed = new Map<string, Buffer>();

  function resolve(pathname: string): { file?: string; status: number } {
    const bare = pathname.replace(/\/$/, '');
    const found = [pathname, `${bare}.html`, `${bare}/index.html`].find((file) => files.has(file));
    const rule = rules.rewrites.find(
      ({ source, status }) => fits(source, pathname) && (status === '200' || !found),
    );
    if (!rule) return { file: found, status: 200 };
    return { file: rule.target, status: rule.status === '404' ? 404 : 200 };
  }

  return (request) => {
    if (!['GET', 'HEAD'].includes(request.method)) return textReply(405, 'Method not allowed.');
    const { pathname } = request.url;
    const { file, status } = resolve(pathname);
    if (!file || !files.has(file)) return textReply(404, 'Not found.');
    const type = TYPES[path.extname(file)] ?? 'application/octet-stream';
    const headers = {
      ...headersFor(rules, pathname, s3Origin),
      'content-type': type,
      vary: 'accept-encoding',
    };
    const read = () => readFileSync(path.join(folder, file));
    if (!/text|json|xml/.test(type) || !header(request, 'accept-encoding')?.includes('gzip')) {
      return { status, headers, body: read() };
    }
    const body = compressed.get(file) ?? gzipSync(read());
    compressed.set(file, body);
    return { status, headers: { ...headers, 'content-encoding': 'gzip' }, body };
  };
}
