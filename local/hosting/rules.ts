import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';

/** Amplify Hosting's settings: customHttp.yml, and the app's rewrites. */
export interface HostingRules {
  customHeaders: { pattern: string; headers: { key: string; value: string }[] }[];
  rewrites: { source: string; target: string; status: string }[];
}

export function readHostingRules(root: string): HostingRules {
  const read = (file: string) => readFileSync(path.join(root, file), 'utf8');
  return {
    customHeaders: (parse(read('customHttp.yml')) as HostingRules).customHeaders,
    rewrites: JSON.parse(read('amplify-rewrites.json')) as HostingRules['rewrites'],
  };
}

/** What Amplify sends unless told otherwise: browsers ask again, and a deploy clears its own cache. */
const DEFAULT_HEADERS = { 'cache-control': 'public, max-age=0, s-maxage=31536000' };

/** `*` and `<*>` stand for anything, and `<name>` for one part of the path. */
const PLACEHOLDER = /(<\*>|<\w+>|\*+)/;

/** What the pattern's placeholders stand for in a path, or nothing if it does not fit. */
function match(pattern: string, pathname: string): Map<string, string> | undefined {
  const parts = pattern.split(PLACEHOLDER);
  const expression = parts.map((part, index) => {
    if (index % 2 === 0) return part.replace(/[.+?^${}()|[\]\\]/g, '\\$&');
    return part.includes('*') ? '(.*)' : '([^/]+)';
  });
  const values = new RegExp(`^${expression.join('')}$`).exec(pathname)?.slice(1);
  return values && new Map(values.map((value, index) => [parts[2 * index + 1] ?? '', value]));
}

/** The first rule for an address, with its target filled in. Those for 404 take only missing files. */
export function ruleFor(
  { rewrites }: HostingRules,
  host: string,
  pathname: string,
  exists: boolean,
) {
  for (const { source, target, status } of rewrites) {
    if (exists && status.startsWith('404')) continue;
    // A rule for a whole domain keeps the path.
    if (source === `https://${host}`) return { status, target: target + pathname };
    const values = match(source, pathname);
    if (values)
      return { status, target: target.replace(/<[\w*]+>/g, (name) => values.get(name) ?? name) };
  }
  return undefined;
}

/** The local S3 takes the place of AWS's in the content security policy. The rest is on this origin. */
export function headersFor({ customHeaders }: HostingRules, pathname: string, s3Origin: string) {
  const headers: Record<string, string> = {};
  const fitting = customHeaders.filter(({ pattern }) => match(pattern, pathname));
  for (const { key, value } of fitting.flatMap((rule) => rule.headers)) {
    const name = key.toLowerCase();
    if (name in headers)
      throw new Error(`customHttp.yml sets ${key} twice for ${pathname}. Amplify may take either.`);
    headers[name] = value.replace(/https:\/\/\*\.s3\.[\w.-]+/g, s3Origin);
  }
  return { ...DEFAULT_HEADERS, ...headers };
}
