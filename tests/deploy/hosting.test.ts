import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { config } from '#amplify/config';
import { useBackend } from '../support/backend';

const { origin } = await useBackend({ site: true, standardData: false });
const get = (path) => fetch(origin + path);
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
    'cache-control': 'no-cache',
    'content-encoding': 'gzip',
  });
  const script = await get(/\/assets\/[^"]+\.js/.exec(await page.text())[0]);
  expect(script.headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
});

test("the app's own paths get the empty shell, and are kept from search engines", async () => {
  const shell = await (await get('/app.html')).text();
  for (const path of ['/admin', '/admin/contacts/1', '/gast/token']) {
    const answer = await get(path);
    expect([answer.status, answer.headers.get('x-robots-tag'), await answer.text()], path).toEqual([
      200,
      'noindex',
      shell,
    ]);
  }
});

test('a prerendered page and the sitemap are not rewritten, and an unknown path is not found', async () => {
  expect(await (await get('/about')).text()).toBe(await (await get('/about.html')).text());
  expect((await get('/sitemap.xml')).headers.get('content-type')).toBe('application/xml');
  expect((await get('/nothing-here')).status).toBe(404);
});
