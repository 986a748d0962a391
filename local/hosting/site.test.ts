import { expect, test } from 'vitest';
import { readHostingRules } from './rules';
import { hostedSite } from './site';

const files = new Map(
  ['/index.html', '/preise.html', '/404.html', '/assets/a.js'].map((name) => [
    name,
    Buffer.from(name),
  ]),
);
const ask = async (rules, address, host = 'localhost') =>
  hostedSite(
    files,
    { customHeaders: [], rewrites: [], ...rules },
    '',
  )({
    method: 'GET',
    url: new URL(address, 'http://localhost'),
    headers: { host },
  });
const notFound = (status) => ({ rewrites: [{ source: '/<*>', target: '/404.html', status }] });

test('a closing slash finds no page by itself', async () => {
  expect([(await ask({}, '/preise')).status, (await ask({}, '/preise/')).status]).toEqual([
    200, 404,
  ]);
});

test('the status 404 redirects, 404-200 shows the page in place, and neither takes a file', async () => {
  expect(await ask(notFound('404'), '/x')).toMatchObject({
    status: 302,
    headers: { location: '/404.html' },
  });
  expect(await ask(notFound('404-200'), '/x')).toMatchObject({
    status: 404,
    body: files.get('/404.html'),
  });
  expect((await ask(notFound('404'), '/preise')).status).toBe(200);
});

test('a rule for a domain takes its requests alone, and keeps path and query', async () => {
  const rewrites = [{ source: 'https://a.test', target: 'https://www.a.test', status: '301' }];
  const { headers } = await ask({ rewrites }, '/preise?x=1', 'a.test');
  expect(headers.location).toBe('https://www.a.test/preise?x=1');
  expect((await ask({ rewrites }, '/preise', 'www.a.test')).status).toBe(200);
});

test('a header that two patterns set is refused', async () => {
  const headers = [{ key: 'Cache-Control', value: 'no-cache' }];
  const customHeaders = ['**', '/assets/*'].map((pattern) => ({ pattern, headers }));
  await expect(ask({ customHeaders }, '/assets/a.js')).rejects.toThrow('Cache-Control twice');
});

test('customHttp.yml means the same in either order', async () => {
  const { customHeaders } = readHostingRules('.');
  for (const address of ['/preise', '/assets/a.js']) {
    const reversed = await ask({ customHeaders: [...customHeaders].reverse() }, address);
    expect(reversed.headers).toEqual((await ask({ customHeaders }, address)).headers);
  }
});
