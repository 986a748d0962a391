import { readFileSync } from 'node:fs';
import { expect, expectAccessible, PHONE, screenshots, test } from '../support/browser';
import {
  cutOffBackend,
  declineAnalytics,
  fact,
  holdBackend,
  nameHosts,
  NOW,
  open,
  saveSetting,
} from '../support/site';
import { deleteAllTips } from '../support/standard-tips';

test.use({ backendOptions: { now: NOW }, viewport: PHONE, hasTouch: true });
test.beforeEach(({ context }) => declineAnalytics(context));

const PHOTO = readFileSync('public/images/strand-400.webp');
const KEY = 'public/gallery-images/Süd strand.webp';

const photoRow = (id: string, changes: object = {}) => ({
  id,
  title: `Foto ${id}`,
  filename: 'strand.webp',
  category: 'SURROUNDINGS',
  s3Key: KEY,
  s3Bucket: 'files',
  variants: [{ key: KEY, width: 400 }],
  isActive: true,
  uploadedAt: NOW,
  ...changes,
});

test('without photos the gallery shows the illustrations, by button, key, swipe and thumbnail', async ({
  page,
}) => {
  const release = await holdBackend(page);
  await open(page, '/gallery');
  await expect(page.getByText('Bilder werden geladen...')).toBeVisible();
  release();
  const tiles = page.getByRole('button', { name: /vergrößern$/ });
  await expect(tiles).toHaveCount(14);

  await tiles.first().click();
  const viewer = page.getByRole('dialog');
  const shows = (place: number) =>
    expect(viewer.getByRole('status')).toHaveText(new RegExp(`^${place} / 14`));
  const swipe = async (distance: number) => {
    const picture = viewer.getByRole('img', { name: /^Illustration/ });
    const touch = (clientX: number) => [{ identifier: 0, clientX, clientY: 300 }];
    await picture.dispatchEvent('touchstart', { touches: touch(200) });
    await picture.dispatchEvent('touchend', { changedTouches: touch(200 + distance) });
  };
  await shows(1);
  await expect(page.locator('html')).toHaveCSS('overflow', 'hidden');
  await expectAccessible(page);
  await page.keyboard.press('ArrowLeft');
  await shows(14);
  await viewer.getByRole('button', { name: 'Nächstes Bild' }).click();
  await shows(1);
  await swipe(-50);
  await swipe(-51);
  await shows(2);
  await swipe(80);
  await shows(1);
  await viewer.getByRole('button', { name: 'Wattenmeer' }).click();
  await shows(8);
  await screenshots(page, 'viewer');

  await page.keyboard.press('Escape');
  await expect(viewer).toBeHidden();
  await expect(tiles.first()).toBeFocused();
  await expect(page.locator('html')).toHaveCSS('overflow', 'visible');
});

test('holiday tips are the standard ones until deleted, and then the hosts’ own in order', async ({
  page,
  backend,
}) => {
  const release = await holdBackend(page);
  await open(page, '/activities');
  await expect(page.getByText('Aktivitäten werden geladen...')).toBeVisible();
  release();
  const none = page.getByText('Keine Aktivitätsbereiche gefunden...');
  await expect(page.getByRole('heading', { name: 'Radfahren und Wandern' })).toBeVisible();
  await expect(none).toBeHidden();
  await deleteAllTips(backend);
  await page.reload();
  await expect(none).toBeVisible();

  const tip = { sectionId: 'rain', description: '<b>Text</b>', isActive: true };
  await backend
    .table('ActivitySection')
    .put({ id: 'rain', sectionTitle: 'Bei Regen', isActive: true });
  await backend.table('ActivityItem').put([
    { ...tip, id: 'a', title: 'Museum', displayOrder: 2, interestingPoints: 'kein JSON' },
    {
      ...tip,
      id: 'b',
      title: 'Teestube',
      displayOrder: 1,
      interestingPoints: '["Mit Kluntje"]',
      s3Key: 'public/activity-images/missing.webp',
    },
    { ...tip, id: 'c', title: 'Geschlossen', isActive: false },
  ]);
  await page.reload();
  const section = page.locator('section', { hasText: 'Bei Regen' });
  await expect(section.getByRole('heading', { level: 3 })).toHaveText(['Teestube', 'Museum']);
  await expect(section.getByRole('listitem')).toHaveText(['Mit Kluntje']);
  await expect(section.getByText('<b>Text</b>')).toHaveCount(2);
  await expect(section.getByRole('img', { name: 'Bild nicht verfügbar: Teestube' })).toBeVisible();
  await expect(section.locator('img')).toHaveCount(0);
});

test('with the backend down each page says so, and shows no figure', async ({ page }) => {
  await cutOffBackend(page);
  await open(page, '/activities');
  await expect(
    page.getByText('Fehler beim Laden der Aktivitäten. Fallback-Inhalte werden angezeigt.'),
  ).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Nordsee und Wattenmeer' })).toBeVisible();
  for (const name of ['Galerie', 'Frühstück', 'AGB', 'Ferienwohnung', 'Preise']) {
    await page.getByRole('contentinfo').getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expect(page.getByText(/konnten? nicht geladen werden/)).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText(/\d\s(€|Uhr|%)/);
  }
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Erneut laden' }).click();
  await expect(page.getByRole('article').filter({ hasText: 'Hauptsaison' })).toContainText(
    /119\s€/,
  );
});

test('the hosts’ photos take the place of the illustrations', async ({ page, backend }) => {
  await backend.bucket().put(KEY, PHOTO, 'image/webp');
  const main = (aboutPageSection: string) => ({ aboutPageSection, isAboutPageHighlight: true });
  await backend.table('GalleryImage').put([
    photoRow('Bett', main('BEDROOM')),
    photoRow('Herd', {
      ...main('KITCHEN'),
      s3Key: 'public/gallery-images/missing',
      variants: [],
    }),
    photoRow('Bad', { ...main('BATHROOM'), isActive: false }),
    photoRow('Wir', { isHostsPhoto: true }),
  ]);
  const isLoaded = (image: HTMLImageElement) => image.naturalWidth > 1;

  await open(page, '/about');
  await expect
    .poll(() => page.getByRole('img', { name: 'Foto Bett', exact: true }).evaluate(isLoaded))
    .toBe(true);
  await expect(page.getByRole('img', { name: 'Bild nicht verfügbar: Foto Herd' })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Illustration|Foto Bad/ })).toHaveCount(0);
  await open(page, '/about-us');
  await expect(page.getByRole('img', { name: 'Foto Wir', exact: true })).toBeVisible();
});

test('of 300 photos the gallery loads only those near the screen', async ({ page, backend }) => {
  const rows = Array.from({ length: 300 }, (_, n) =>
    photoRow(String(n), {
      displayOrder: n,
      category: 'PROPERTY',
      s3Key: `public/gallery-images/many-${n}`,
      variants: [],
    }),
  );
  await backend.table('GalleryImage').put(rows);
  const loaded = new Set<string>();
  await page.route('**/many-*', (route) => {
    loaded.add(route.request().url().split('/many-')[1]);
    return route.fulfill({ body: PHOTO, contentType: 'image/webp' });
  });

  await open(page, '/gallery');
  await expect.poll(() => loaded.has('3')).toBe(true);
  await page.getByRole('button', { name: 'Foto 299 vergrößern' }).click();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/^300 \//);
  await expect.poll(() => loaded.has('299')).toBe(true);
  expect(loaded.size).toBeLessThan(50);
});

test('figures follow the tariffs, services and settings, also inside the hosts’ own text', async ({
  page,
  backend,
}) => {
  const [basket] = (await backend.table('ServiceItem').all()).filter(
    ({ code }) => code === 'BREAKFAST_BASKET',
  );
  await backend.table('ServiceItem').put({ ...basket, basePrice: 13.9, orderByTime: '17:30' });
  const offer = {
    name: 'Frühlingsangebot',
    baseRatePerNight: 77,
    priority: 100,
    isSpecialOffer: true,
    isActive: true,
  };
  await backend.table('PricingConfig').put([
    { ...offer, id: 'now', validFrom: '2031-05-01', validTo: '2031-05-31' },
    { ...offer, id: 'over', name: 'Osterangebot', validFrom: '2031-04-01', validTo: '2031-04-30' },
  ]);
  await saveSetting(backend, 'payment', { depositPercent: 25 });
  await saveSetting(backend, 'resortTax', { highRate: 4.2 });
  await nameHosts(backend);
  const body =
    'Anzahlung: {{anzahlung}} an {{gastgeber}}\n\n<img src=x onerror=alert(1)> [Klick](javascript:alert(1))';
  await backend.admin.call('saveSiteText', { input: { id: 'impressum', body } });
  const main = page.getByRole('main');
  const visit = (name: string) => page.getByRole('contentinfo').getByRole('link', { name }).click();

  await open(page, '/preise');
  await expect(main.getByRole('article').first()).toContainText(
    /Frühlingsangebot77\s€.*10\. Mai bis 31\. Mai 2031/,
  );
  await expect(main).not.toContainText('Osterangebot');
  await expect(fact(page, '15. März bis 31. Oktober')).toHaveText(/^4,20/);
  await visit('Frühstück');
  await expect(main.getByRole('listitem').filter({ hasText: 'Frühstückskorb' })).toContainText(
    /13,90.*am Vortag bis 17:30/,
  );
  await visit('AGB');
  await expect(main).toContainText(/Die Anzahlung beträgt 25\s%/);
  await visit('Links & Services');
  await expect(fact(page, 'Musterklinik').getByRole('link')).toHaveAttribute(
    'href',
    'tel:01234111',
  );
  await visit('Impressum');
  await expect(main).toContainText(
    /Anzahlung: 25\s% an Erika und Max Mustermann<img src=x onerror=alert\(1\)> Klick/,
  );
  await expect(main.locator('img, a[href*=javascript]')).toHaveCount(0);
});
