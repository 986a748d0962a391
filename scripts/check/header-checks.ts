import { config } from '#amplify/config';
import type { Check } from './check';
import { permits, sourcesOf } from './policy';
import type { Site } from './site';

const APPLY_HEADERS =
  'Mend customHttp.yml and push. Then see that "Custom headers" in the app shows the same.';

/** One of each kind: a file, a clean address and a rewritten one. */
const PAGES = ['/', '/preise', '/admin'];

const SECURITY_HEADERS = {
  'Content-Security-Policy': /script-src 'self'\s*(;|$)/,
  'Strict-Transport-Security': /max-age=\d{8}/,
  'X-Content-Type-Options': /^nosniff$/,
  'X-Frame-Options': /^DENY$/,
  'Referrer-Policy': /^(strict-origin|no-referrer)$/,
  'Permissions-Policy': /geolocation=\(\)/,
};

async function* headerFaults(site: Site, path: string, expected: Record<string, RegExp>) {
  const { headers } = await site.get(path);
  for (const [name, fit] of Object.entries(expected)) {
    const value = headers.get(name);
    if (value === null) yield `${path} has no ${name}.`;
    else if (!fit.test(value)) yield `${path} has ${name}: ${value}`;
  }
}

const securityHeaders: Check<Site> = {
  name: 'Security headers',
  remedy: APPLY_HEADERS,
  async *run(site) {
    for (const path of PAGES) yield* headerFaults(site, path, SECURITY_HEADERS);
  },
};

const caching: Check<Site> = {
  name: 'Cache headers',
  remedy: `Browsers must keep /assets/* for a year, and nothing else. ${APPLY_HEADERS}`,
  async *run(site) {
    for (const path of [...PAGES, '/amplify_outputs.json'])
      yield* headerFaults(site, path, { 'Cache-Control': /no-cache|no-store|max-age=0\b/ });
    const script = /\/assets\/[\w.-]+\.js/.exec((await site.get('/')).text)?.[0];
    if (!script) yield 'The home page names no script.';
    else
      yield* headerFaults(site, script, { 'Cache-Control': /^(?!.*no-cache).*max-age=31536000/ });
  },
};

/** What the browser asks, with the directive that must allow it. */
function endpointsOf({ origin, outputs: { auth, data, custom }, isLocal }: Site) {
  const bucket = isLocal
    ? origin.replace('localhost', '127.0.0.1')
    : `https://${custom.bucketName}.s3.${auth.aws_region}.amazonaws.com`;
  const signIn = custom.userPoolEndpoint ?? `https://cognito-idp.${auth.aws_region}.amazonaws.com`;
  return [
    ['connect-src', 'the API', data.url],
    ['connect-src', 'signing in', signIn],
    ['connect-src', 'uploads', bucket],
    ['connect-src', 'analytics', config.analyticsHost],
    ['img-src', "the hosts' pictures", custom.filesUrl],
    ['img-src', 'attachments', bucket],
  ] as const;
}

const policy: Check<Site> = {
  name: 'The content security policy and the real endpoints',
  remedy: APPLY_HEADERS,
  async *run(site) {
    const sent = (await site.get('/admin')).headers.get('content-security-policy');
    if (!sent) throw new Error('/admin has no policy.');
    for (const [directive, purpose, address] of endpointsOf(site)) {
      const url = address && new URL(address, site.origin);
      if (url && !permits(sourcesOf(sent, directive), url, site.origin))
        yield `${directive} lacks ${url.origin}, for ${purpose}.`;
    }
  },
};

export const HEADER_CHECKS = [caching, securityHeaders, policy];
