import { afterAll, afterEach, expect, test } from 'vitest';
import { openPort } from '../../local/http/port';
import { describeResult, runCheck } from '../../scripts/check/check';
import { SITE_CHECKS } from '../../scripts/check/command';
import { openSite, originOf } from '../../scripts/check/site';
import { useBackend } from '../support/backend';
import { runScript } from '../support/commands';
import { API, FILES, SITE, spoilingProxy } from './spoiling-proxy';

const backend = await useBackend({ site: true });
await backend.publish();
const proxy = await spoilingProxy(backend.origin);
const site = await openSite(SITE, proxy.send);
afterEach(() => void (proxy.spoil = undefined));
afterAll(proxy.close);

const checkNamed = (start) => SITE_CHECKS.find(({ name }) => name.startsWith(start));
const report = async (start) => describeResult(await runCheck(checkNamed(start), site));

const at =
  (address, change) =>
  (answer, { url }) =>
    url.href === new URL(address, SITE).href && change(answer);
const asking =
  (name, change) =>
  (answer, { body }) =>
    body.includes(name) && change(answer);
const answers =
  (status, text = '', headers = {}) =>
  (answer) =>
    Object.assign(answer, { status, text, headers });
const replaces = (old, text) => (answer) => (answer.text = answer.text.replaceAll(old, text));
const sends = (header, value) => (answer) =>
  value ? (answer.headers[header] = value) : delete answer.headers[header];
const policyLacks =
  (source) =>
  ({ headers }) =>
    (headers['content-security-policy'] = headers['content-security-policy'].replaceAll(
      source,
      '',
    ));
const json = (status, value) => answers(status, JSON.stringify(value));
const expiredKey = at(
  API,
  json(401, { errors: [{ errorType: 'UnauthorizedException', message: 'No.' }] }),
);
const { text: home } = await site.get('/');

/** The check, what is spoiled, how, what the report must name, and what it must advise. */
// prettier-ignore
const SPOILED = [
  ['Public pages', 'a missing page', at('/agb', answers(404)), '/agb answers 404', "build's log"],
  ['Public pages', "Amplify's own rewrite", at('/sitemap.xml', answers(200, home)), '/sitemap.xml', 'update-app'],
  ['The back office', 'no rewrites', at('/admin/check', answers(404)), '/admin/check answers 404', 'update-app'],
  ['The back office', 'the home page as shell', at('/gast/check', answers(200, home)), 'not the empty shell', 'update-app'],
  ['Redirect from', 'no rule for it', at('/preise/', answers(404)), '/preise/ answers 404', 'update-app'],
  ['Redirects to', 'the bare domain serving pages', at('https://koje.test/preise', answers(200)), 'https://koje.test/preise answers 200', 'first rule'],
  ['Redirects to', 'a lost path', at('http://www.koje.test/preise', answers(301, '', { location: SITE })), `leads to ${SITE}/,`, 'first rule'],
  ['Redirects to', 'no bare domain', at('https://koje.test/preise', (answer) => (answer.dropped = true)), 'does not answer', 'Custom domains'],
  ["The site's own", 'another siteAddress', at('/sitemap.xml', replaces(SITE, 'https://old.test')), 'https://old.test', 'siteAddress'],
  ['An unknown', 'a redirect', at('/diese-seite-gibt-es-nicht', answers(302, '', { location: '/404.html' })), 'answers 302', 'update-app'],
  ['An unknown', 'the home page', at('/diese-seite-gibt-es-nicht', answers(200, home)), 'answers 200', 'update-app'],
  ['Cache', 'no-cache on everything', sends('cache-control', 'no-cache'), '/assets/', 'customHttp.yml'],
  ['Cache', 'pages kept for a day', at('/preise', sends('cache-control', 'max-age=86400')), '/preise has Cache-Control', 'customHttp.yml'],
  ['Security', 'a missing header', at('/admin', sends('referrer-policy')), '/admin has no Referrer-Policy', 'customHttp.yml'],
  ['Security', 'inline scripts', sends('content-security-policy', "script-src 'self' 'unsafe-inline'"), 'unsafe-inline', 'customHttp.yml'],
  ['The content', 'no API', policyLacks('https://*.appsync-api.eu-west-1.amazonaws.com'), 'for the API', 'customHttp.yml'],
  ['The content', 'no Cognito', policyLacks('https://cognito-idp.eu-west-1.amazonaws.com'), 'for signing in', 'customHttp.yml'],
  ['The content', 'no bucket', policyLacks('https://*.s3.eu-west-1.amazonaws.com'), 'for uploads', 'customHttp.yml'],
  ['The content', 'no CloudFront', policyLacks('https://*.cloudfront.net'), `img-src lacks ${FILES}`, 'customHttp.yml'],
  ['Availability', 'an expired key', expiredKey, 'No.', 'apikey'],
  ['Availability', 'a failing function', at(API, json(200, { data: null, errors: [{ message: 'Fehler' }] })), 'Fehler', 'CloudWatch'],
  ['The key', 'readable contacts', asking('listContacts(', json(200, { data: { listContacts: {} } })), 'listContacts answers', 'amplify/data/schema'],
  ['The key', 'readable users', asking('listUsers', json(200, { data: { listUsers: [] } })), 'listUsers answers', 'amplify/data/schema'],
  ['The key', 'a key that is refused everything', expiredKey, 'neither answered nor refused', 'Mend the API'],
  ['Pictures', 'a closed bucket', at(`${FILES}/public/gallery-images/home-800`, answers(403)), 'answers 403', 'CloudFront'],
  ['Pictures', 'a rewritten picture', at('/images/haus-am-deich.jpg', sends('content-type', 'text/html')), 'text/html', 'rewrite'],
  ['Published', 'a build without content', at('/preise', replaces('id="built-in"', '')), 'holds no prices', 'start a build'],
  ['Published', 'an earlier key', at('/preise', replaces('da2-local', 'da2-old')), 'another key', 'start a build'],
  ['Published', 'a price missing from the markup', at('/preise', replaces('>119', '>')), 'does not show 119', 'start a build'],
  ['Published', 'no tariffs', asking('listPricing', json(200, { data: { list: { items: [] } } })), 'No tariff', 'npm run setup'],
];

test('the command passes on the local backend, which has no domain to try', async () => {
  const { code, stdout } = await runScript('scripts/check.ts', [`${backend.origin}/admin/`]);
  expect([code, stdout.match(/^ok /gm).length, stdout.match(/^skip /gm).length]).toEqual([
    0,
    SITE_CHECKS.length - 2,
    2,
  ]);
});

test("with a deploy's addresses and the committed policy every check passes, and none writes", async () => {
  await backend.control('takeCalls');
  for (const check of SITE_CHECKS)
    expect(await runCheck(check, site)).toEqual({ name: check.name, faults: [] });
  expect(
    proxy.asked.filter(({ method, body }) => method !== 'GET' && !body.startsWith('{"query":"{')),
  ).toEqual([]);
  const operations = (await backend.control('takeCalls')).map(({ operation }) => operation);
  expect(operations).toContain('Scan');
  expect(operations.filter((name) => !/Get|Scan|Query|Run/.test(name))).toEqual([]);
});

test.each(SPOILED)(
  '"%s…" fails on %s, and says what to do',
  async (start, _, spoil, found, advice) => {
    proxy.spoil = spoil;
    const [finding, ...remedies] = (await report(start)).split('To do: ');
    expect(finding).toMatch(/^FAIL /);
    expect(finding).toContain(found);
    expect(remedies.join()).toContain(advice);
  },
);

test('every check is shown failing', () => {
  expect(new Set(SPOILED.map(([start]) => checkNamed(start)))).toEqual(new Set(SITE_CHECKS));
});

test('a changed price fails the command until it is published', async () => {
  const table = backend.table('PricingConfig');
  const tariff = (await table.all()).find(({ isActive }) => isActive);
  await table.put({ ...tariff, baseRatePerNight: 123.5 });
  expect(await runScript('scripts/check.ts', [backend.origin])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/FAIL {2}Published prices\n +Not published: .* 123,50/),
    stderr: expect.stringContaining('1 of the checks failed'),
  });
  await backend.publish();
  expect(await report('Published')).toMatch(/^ok /);
});

test.each([
  ['another site', answers(200, '<html>'), 'describes no backend'],
  ['a redirect', answers(301, '', { location: 'https://neu.test/' }), 'leads to https://neu.test'],
])('an address with %s gets one message', async (_, spoil, message) => {
  proxy.spoil = spoil;
  await expect(openSite(SITE, proxy.send)).rejects.toThrow(message);
});

test('an address that does not answer gets one message', async () => {
  const { server, ipOrigin, serve } = await openPort(0);
  serve((request) => request.destroy());
  await expect(openSite(ipOrigin)).rejects.toThrow(/does not answer[^]*npm start/);
  server.close();
});

test.each([
  ['www.koje.test', 'https://www.koje.test'],
  [' HTTPS://WWW.Koje.test/preise/ ', 'https://www.koje.test'],
  ['localhost:3000', 'http://localhost:3000'],
  ['localhost.koje.test', 'https://localhost.koje.test'],
])('"%s" is read as %s', (typed, origin) => expect(originOf(typed)).toBe(origin));

test.each(['zwei Wörter', 'ftp://koje.test'])('"%s" is no address', (typed) =>
  expect(() => originOf(typed)).toThrow('is no address'),
);
