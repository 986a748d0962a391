import sharp from 'sharp';
import { BUILT_IN_PICTURES } from '#domain/gallery/built-in-pictures';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshots,
  test,
} from '../support/browser';
import { button, expectRefused, field, fillIn } from '../support/forms';
import { addPhoto, halvesOf, phonePhoto, plainPhoto } from '../support/photos';

const file = (name, buffer, mimeType = 'image/jpeg') => ({ name, mimeType, buffer });
const images = (backend) => backend.visitor.list('listGalleryImages');

test('a phone’s photo is shown upright, without its position, and is light in the grid', async ({
  page,
  browser,
  backend,
  signIn,
}) => {
  const photo = await phonePhoto();
  const original = await sharp(photo).metadata();
  expect(original).toMatchObject({ width: 4000, height: 3000, orientation: 6 });
  // 0x8825 is the Exif tag that points to the GPS data.
  expect(original.exif.includes(Buffer.from([0x25, 0x88]))).toBe(true);

  await signIn('editor');
  await page.goto('/admin/gallery');
  await button(page, 'Bilder hochladen').click();
  const dialog = page.getByRole('dialog');
  await field(dialog, 'files').setInputFiles(file('Große Küche.JPG', photo));
  await field(dialog, 'category').selectOption('ROOMS');
  await button(dialog, 'Hochladen').click();
  await button(page, 'Große Küche bearbeiten').click();
  await expect(field(dialog, 'isAboutPageHighlight')).toBeDisabled();
  await expectRefused(dialog, [
    ['title', '', 'Bitte füllen'],
    ['displayOrder', '-1', 'von 0 bis'],
  ]);
  await fillIn(dialog, { title: 'Unsere Küche', displayOrder: '0' });
  await field(dialog, 'aboutPageSection').selectOption('KITCHEN');
  await field(dialog, 'isAboutPageHighlight').check();
  await field(dialog, 'isHomePicture').check();
  await screenshots(page, 'image');
  await button(dialog, 'Speichern').click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('button', { name: /löschen/ })).toHaveCount(0);

  const keys = await backend.bucket().keys('public/');
  expect(keys).toHaveLength(4 + 3);
  for (const key of keys) {
    const bytes = Buffer.from(await (await fetch(`${backend.origin}/_files/${key}`)).arrayBuffer());
    const { exif, xmp, width, height } = await sharp(bytes).metadata();
    expect({ exif, xmp, isPortrait: height > width }).toEqual({ isPortrait: true });
  }

  const phone = await browser.newPage({
    viewport: PHONE,
    deviceScaleFactor: 3,
    baseURL: backend.origin,
  });
  const downloads = [];
  phone.on(
    'response',
    (response) => response.url().includes('/gallery-images/') && downloads.push(response),
  );
  for (const path of ['/gallery', '/about']) {
    await phone.goto(path);
    const picture = phone.getByAltText('Unsere Küche');
    await picture.scrollIntoViewIfNeeded();
    await expect
      .poll(() =>
        picture.evaluate((image) => image.complete && image.naturalHeight > image.naturalWidth),
      )
      .toBe(true);
    const bodies = await Promise.all(downloads.splice(0).map((response) => response.body()));
    expect(await halvesOf(bodies[0])).toEqual({ top: 'blue', bottom: 'red' });
    if (path === '/gallery') expect(Buffer.concat(bodies).length).toBeLessThanOrEqual(150_000);
  }
  await phone.close();
});

test('files that cannot be used or sent do not fail the batch, and a retry adds nothing twice', async ({
  page,
  backend,
  signIn,
}) => {
  const jpeg = await plainPhoto().jpeg().toBuffer();
  await signIn('admin');
  await page.goto('/admin/gallery');
  await button(page, 'Bilder hochladen').click();
  const dialog = page.getByRole('dialog');
  await field(dialog, 'files').setInputFiles([
    file('Deich.jpg', jpeg),
    file('logo.jpg', Buffer.from('<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>')),
    file('IMG_1.HEIC', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 'image/heic'),
    file('liste.pdf', Buffer.from('%PDF-1.7'), 'application/pdf'),
    file('Deich.jpg', jpeg),
    file('Deich.png', await plainPhoto('red').png().toBuffer(), 'image/png'),
  ]);
  await expect(dialog.getByRole('alert')).toHaveText([
    /logo.jpg.*SVG/,
    /HEIC.*als JPEG/,
    /liste.pdf.*gültige Bilddatei/,
  ]);
  await field(dialog, 'images.2.title').fill('');
  await button(dialog, 'Hochladen').click();
  await expect(dialog).toContainText('Fehler: Bitte geben Sie einen Titel für alle Bilder ein.');
  await expect(dialog).toContainText(
    'Fehler: Bitte wählen Sie eine Kategorie für alle Bilder aus.',
  );
  await field(dialog, 'images.2.title').fill('Deich');
  await field(dialog, 'category').selectOption('SURROUNDINGS');
  await screenshots(page, 'upload');

  // The first file's transfer breaks. The last is stored, but the answer gets lost.
  await page.route('**/temp/uploads/**', (route) => route.abort(), { times: 1 });
  await page.route('**/graphql', async (route) => {
    if (!route.request().postData().includes('Deich.png')) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await button(dialog, 'Hochladen').click();
  await expect(dialog).toContainText('Fehler beim Hochladen der Bilder. 1 von 3 sind angekommen');
  await expect(dialog.getByRole('group')).toHaveText([/unterbrochen/, /Verbindungsfehler/]);
  await expectAccessible(page);
  await page.unroute('**/graphql');
  await button(dialog, 'Erneut versuchen').click();
  await expect(page.getByRole('heading', { name: 'Umgebung (3)' })).toBeVisible();
  await expect(dialog).toBeHidden();

  await button(page, 'Deich löschen').first().click();
  await button(dialog, 'Löschen').click();
  await button(page, 'Deich ausblenden').last().click();
  await expect(page.getByText('Ausgeblendet')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Umgebung (2)' })).toBeVisible();
  expect(
    (await backend.bucket().keys('public/')).filter((key) => key.includes('-deich-')),
  ).toHaveLength(4);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('an order made by mouse, keyboard and finger survives a reload', async ({
    page,
    backend,
    signIn,
  }) => {
    for (const title of ['Eins', 'Zwei', 'Drei'])
      await addPhoto(backend.admin, { title, category: 'PROPERTY' });
    await signIn('editor');
    await page.goto('/admin/gallery');
    const titles = page.getByRole('list', { name: 'Unterkunft' }).getByRole('heading');
    const centre = async (title) => {
      await button(page, `${title} verschieben`).hover();
      const { x, y, width, height } = await button(page, `${title} verschieben`).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const expectStored = async (order) => {
      const stored = async () =>
        (await images(backend))
          .filter(({ category }) => category === 'PROPERTY')
          .sort((a, b) => a.displayOrder - b.displayOrder);
      await expect.poll(async () => (await stored()).map(({ title }) => title)).toEqual(order);
      await page.reload();
      await expect(titles).toHaveText(order);
    };
    const overPlace = (place) =>
      expect(page.getByText(`Jetzt an Platz ${place} von 3.`)).toBeAttached();

    const last = await centre('Drei');
    await centre('Eins');
    await page.mouse.down();
    await page.mouse.move(last.x, last.y, { steps: 4 });
    await overPlace(3);
    await page.mouse.up();
    await expectStored(['Zwei', 'Drei', 'Eins']);

    await button(page, 'Zwei verschieben').press('Space');
    await overPlace(1);
    await expect(async () => {
      await page.keyboard.press('ArrowRight');
      await expect(page.getByText(/Jetzt an Platz [23]/)).toBeAttached({ timeout: 3000 });
    }).toPass();
    await page.keyboard.press('Space');
    await expectStored(['Drei', 'Zwei', 'Eins']);

    await page.setViewportSize(PHONE);
    await expectNoSidewaysScroll(page);
    const [to, from] = [await centre('Drei'), await centre('Zwei')];
    const finger = await page.context().newCDPSession(page);
    await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await finger.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await overPlace(1);
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectStored(['Zwei', 'Drei', 'Eins']);
  });
});

test('categories are added and deleted, and the built-in pictures are migrated once', async ({
  page,
  backend,
  signIn,
}) => {
  await signIn('admin');
  await page.goto('/admin/gallery');
  await button(page, 'Kategorien verwalten').click();
  await button(page, 'Neue Kategorie').click();
  const dialog = page.getByRole('dialog', { name: 'Neue Kategorie' });
  await expectRefused(dialog, [
    ['key', '', 'Bitte füllen'],
    ['name', '', 'Bitte füllen'],
  ]);
  await fillIn(dialog, { key: 'rooms', name: 'Garten' });
  await button(dialog, 'Speichern').click();
  await expect(dialog).toContainText('Diese Kategorie existiert bereits.');
  await field(dialog, 'key').fill('garten');
  await button(dialog, 'Speichern').click();
  await expect(page.getByText('GARTEN', { exact: true })).toBeVisible();
  await screenshots(page, 'categories');
  await button(page, 'Garten löschen').click();
  await button(page, 'Löschen').click();
  await expect(button(page, 'Garten löschen')).toBeHidden();
  await button(page, 'Fertig').click();

  const earlier = BUILT_IN_PICTURES.filter(({ name }) => !['deich', 'hafen', 'bad'].includes(name));
  for (const { filename } of earlier)
    await addPhoto(backend.admin, { filename, isIllustration: true });
  await page.route('**/images/hafen.jpg', (route) => route.fulfill({ status: 404 }), { times: 1 });
  for (const summary of [
    '2 Bilder zu S3 migriert, 1 Fehler.',
    'Migration abgeschlossen! 1 Bilder zu S3 migriert, 0 Fehler.',
    'Keine statischen Bilder zum Migrieren gefunden.',
  ]) {
    await button(page, 'Illustrationen übernehmen').click();
    await expect(page.getByText(summary)).toBeVisible();
  }
  expect((await images(backend)).filter(({ isIllustration }) => isIllustration)).toHaveLength(14);
  await expectAccessible(page);
  await screenshots(page, 'gallery');
});
