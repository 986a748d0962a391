import { parse } from 'tldts';

/** The other way in which people type a site's address: with www, or without. */
export function twinOf(origin: string): string | undefined {
  const { domain, subdomain } = parse(origin);
  if (!domain) return undefined;
  if (subdomain === 'www') return `https://${domain}`;
  return subdomain ? undefined : `https://www.${domain}`;
}
