import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { config } from '#amplify/config';
import { twinOf } from '../../scripts/check/twin-address';
import { useBackend } from '../support/backend';
import { temporaryFolder } from '../support/commands';

const { origin } = await useBackend({ site: true, standardData: false });
const get = (address) => fetch(origin + address);
const policy = parse(readFileSync('customHttp.yml', 'utf8')).customHeaders[0].headers[0].value;
const sourcesOf = (directive) =>
  policy
    .split(';')
    .map((part) => part.trim().split(/\s+/))
    .find(([name]) => name === directive)
    .slice(1);

test('the policy allows no script but our own, and connections to AWS and the configured analytics only', () => {
  expect(sourcesOf('script-src')).toEqual(["'self'"]);
  const others = sourcesOf('connect-src').filter(
    (source) => !source.endsWith('.eu-west-1.amazonaws.com'),
  );
  expect(others).toEqual(["'self'", config.analyticsHost].filter(Boolean));
});

test('the local server sends the headers of customHttp.yml', async () => {
  const page = await get('/');
  expect(Object.fromEntries(page.headers)).toMatchObject({
    'content-security-policy': expect.stringContaining("script-src 'self';"),
    'x-content-type-options': 'nosniff',
    'cache-control': 'public, max-age=0, s-maxage=31536000',
    'content-encoding': 'gzip',
  });
  const script = await get(/\/assets\/[^"]+\.js/.exec(await page.text())[0]);
  expect(script.headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
});

test("the app's own paths get the empty shell, and are kept from search engines", async () => {
  for (const address of ['/admin', '/admin/contacts/1', '/gast/token']) {
    const file = address.startsWith('/admin') ? '/admin.html' : '/app.html';
    const shell = await (await get(file)).text();
    const answer = await get(address);
    expect(
      [answer.status, answer.headers.get('x-robots-tag'), await answer.text()],
      address,
    ).toEqual([200, 'noindex', shell]);
  }
});

test('a prerendered page and the sitemap are not rewritten, and an unknown path is not found', async () => {
  expect(await (await get('/about')).text()).toBe(await (await get('/about.html')).text());
  expect((await get('/sitemap.xml')).headers.get('content-type')).toBe('application/xml');
  expect((await get('/nothing-here')).status).toBe(404);
});

test.each([
  ['/preise/', '/preise'],
  ['/about/lage/?von=karte', '/about/lage?von=karte'],
])('%s leads for good to %s', async (address, location) => {
  const answer = await fetch(origin + address, { redirect: 'manual' });
  expect([answer.status, answer.headers.get('location')]).toEqual([301, location]);
});

test('the rewrites begin with the redirect to the configured address, since setting them replaces all', () => {
  const [first] = JSON.parse(readFileSync('amplify-rewrites.json', 'utf8'));
  const source = twinOf(config.siteAddress);
  if (source) expect(first).toEqual({ source, target: config.siteAddress, status: '301' });
  else expect(first.source).toMatch(/^\//);
});

test.each([
  ['/preise', 'gzip, deflate, br', 'br'],
  ['/preise', 'gzip', 'gzip'],
  ['/preise', 'identity', null],
  ['/amplify_outputs.json', 'gzip', 'gzip'],
  ['/robots.txt', 'gzip, br', null],
  ['/images/strand-400.webp', 'gzip, br', null],
])('%s, asked for with %s, is sent as %s', async (address, accepted, encoding) => {
  const answer = await fetch(origin + address, { headers: { 'accept-encoding': accepted } });
  expect([answer.status, answer.headers.get('content-encoding')]).toEqual([200, encoding]);
});

test.skipIf(process.platform === 'win32').each([
  ['the commit that is deployed', `echo '{"deployedCommit":"abc"}' >amplify_outputs.json`, false],
  ['a new commit', `echo '{"deployedCommit":"older"}' >amplify_outputs.json`, true],
  ['a branch without a backend', 'exit 1', true],
])('a build of %s deploys the backend only if it must', (_, generate, deploys) => {
  const folder = temporaryFolder();
  // The script finds nothing on its PATH but these.
  const commands = {
    git: 'echo abc',
    grep: 'PATH=/usr/bin:/bin grep "$@"',
    npx: `if [ "$2" = generate ]; then ${generate}; else echo "$2 $DEPLOYED_COMMIT"; fi`,
  };
  for (const [name, body] of Object.entries(commands))
    writeFileSync(path.join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  const output = execFileSync('/bin/sh', [path.resolve('scripts/deploy-backend.sh')], {
    cwd: folder,
    env: { PATH: folder, AWS_BRANCH: 'main', AWS_APP_ID: 'app' },
  });
  expect(String(output).includes('pipeline-deploy abc')).toBe(deploys);
});
