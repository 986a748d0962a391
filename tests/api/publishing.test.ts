import { expect, test } from 'vitest';
import { describeApi } from '#api/public/describe-api';
import { description } from '../deploy/templates';
import { useBackend } from '../support/backend';
import { nameHosts, NOW, saveSetting } from '../support/site';

const backend = await useBackend({ now: NOW, site: true });
const get = async (address) => (await fetch(backend.origin + address)).text();
const publication = () => backend.editor.call('getPublication', { id: 'site' });
const builtIn = (html) => JSON.parse(/id="built-in">(.*?)<\/script>/s.exec(html)[1]);
const HOSTILE = '</script><script>alert(1)</script><!-- $& "';

/** One run of the schedule. Says whether it started a build. */
async function look() {
  await backend.control('takeCalls');
  await backend.runSchedule('publish');
  const calls = await backend.control('takeCalls');
  await backend.settle();
  return calls.some(({ operation }) => operation === 'StartJob');
}

test('the function watches exactly the models that pages are built from', () => {
  const { environment } = description.functions.find(({ name }) => name === 'publish');
  const built = Object.keys(describeApi(description.outputs).models);
  expect(built).toContain('PricingConfig');
  expect(environment.PUBLIC_MODELS.split(',').sort()).toEqual(built.sort());
});

test('changes are gathered into one build, which the back office then reports', async () => {
  await nameHosts(backend);
  expect(await look()).toBe(false);
  await saveSetting(backend, 'hosts', { phone: '01234 999', names: HOSTILE });
  await backend.admin.call('saveSiteText', { input: { id: 'agb', body: `Eigene ${HOSTILE}` } });
  const hidden = { isActive: false, name: 'Verborgen', title: 'Verborgen' };
  const [tariff] = await backend.table('PricingConfig').all();
  await backend.table('PricingConfig').put({ ...tariff, ...hidden, id: 'hidden' });
  await backend.table('GalleryImage').put({
    ...hidden,
    id: 'hidden',
    filename: 'x.webp',
    s3Key: 'public/gallery-images/x.webp',
    s3Bucket: 'files',
    uploadedAt: NOW,
  });
  await backend.table('ServiceCategory').put({ ...hidden, id: 'hidden' });
  const child = { name: 'Verborgen', isActive: true, basePrice: 1, unit: 'Stück' };
  await backend.table('ServiceItem').put({ ...child, id: 'child', categoryId: 'hidden' });
  const blackout = { startDate: '2031-08-17', endDate: '2031-08-19', reason: 'MAINTENANCE' };
  await backend.admin.call('createBlackoutDay', { input: blackout });
  expect(await look()).toBe(false);
  expect(await publication()).toMatchObject({ state: 'WAITING', publishedAt: null });

  expect([await look(), await look()]).toEqual([true, false]);
  expect(await publication()).toMatchObject({
    state: 'CURRENT',
    publishedAt: expect.stringMatching(/^2031-05-10T08:0/),
  });
  expect(await get('/impressum')).toContain('01234 999');
});

test('what the hosts typed stays text, in the page and in its data', async () => {
  const html = await get('/agb');
  expect(html).not.toContain('<script>alert');
  expect(html).toContain('&lt;script&gt;alert(1)');
  expect(builtIn(html).values.settings.hosts.names).toBe(HOSTILE);
});

test('no page holds a hidden record, a user’s id or a taken day', async () => {
  const listed = [...(await get('/sitemap.xml')).matchAll(/example\.org(.*?)<\/loc>/g)];
  expect(listed.length).toBeGreaterThan(10);
  const { createdBy } = await backend.table('SiteText').get({ id: 'agb' });
  for (const [, address] of listed) {
    const html = await get(address);
    for (const secret of ['Verborgen', createdBy, '2031-08-17'])
      expect(html, address).not.toContain(secret);
  }
});

test('a build that cannot read the content leaves the old site, alarms once and is repeated', async () => {
  const [tariff] = (await backend.table('PricingConfig').all()).filter(
    ({ validFrom }) => validFrom === '2031-07-01',
  );
  // No function sees a generated delete.
  await backend.admin.call('deletePricingConfig', { input: { id: tariff.id } });
  const before = await get('/preise');
  await look();
  await backend.fail({ service: 'dynamodb', caller: 'availability' });
  expect([await look(), await look(), await look()]).toEqual([true, false, false]);
  await backend.clearFaults();
  expect(await get('/preise')).toBe(before);
  expect(await publication()).toMatchObject({ state: 'FAILED' });
  expect(backend.output().match(/UNEXPECTED_FAILURE publish/g)).toHaveLength(1);

  await backend.advanceClock({ minutes: 16 });
  expect([await look(), await look()]).toEqual([true, false]);
  expect(await publication()).toMatchObject({ state: 'CURRENT' });
  expect(before).toContain(tariff.id);
  expect(await get('/preise')).not.toContain(tariff.id);
});

test('half-restored data is not published, whoever starts the build', async () => {
  await backend.table('Upkeep').put({ id: 'restore', findings: [] });
  await expect(backend.publish()).rejects.toThrow('wiederhergestellt');
});
