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

/** Both kinds of rule know one wildcard, which they write differently. */
export function fits(pattern: string, pathname: string): boolean {
  const parts = pattern.split(/<\*>|\*+/).map((part) => part.replace(/[.+?^${}()|[\]\\]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`).test(pathname);
}

/** The local S3 takes the place of AWS's in the content security policy. The rest is on this origin. */
export function headersFor({ customHeaders }: HostingRules, pathname: string, s3Origin: string) {
  const headers = customHeaders
    .filter(({ pattern }) => fits(pattern, pathname))
    .flatMap((rule) => rule.headers)
    .map(({ key, value }) => [
      key.toLowerCase(),
      value.replace(/https:\/\/\*\.s3\.[\w.-]+/g, s3Origin),
    ]);
  return Object.fromEntries(headers) as Record<string, string>;
}
