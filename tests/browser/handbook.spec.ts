import { expect, PHONE, test } from '../support/browser';
import { checkScreen } from '../support/screen-checks';

test.use({ viewport: PHONE });

test('an editor reads the handbook on a phone: every link has its target, and every picture loads', async ({
  page,
  signIn,
}) => {
  const main = page.getByRole('main');
  const link = (name) => main.getByRole('link', { name, exact: true });
  const heading = (name) => main.getByRole('heading', { name, exact: true });
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  await signIn('editor');
  await page.goto('/admin');
  await expect(heading('Heute')).toBeVisible();
  expect(loaded.join()).not.toContain('handbook');

  await page.getByRole('button', { name: 'Mehr', exact: true }).click();
  await page.getByRole('link', { name: 'Handbuch' }).click();
  await expect(heading('Handbuch')).toBeVisible();
  expect(loaded.join()).toContain('handbook');

  const [places, targets, pictureWidths] = [[], [], []];
  async function read() {
    const found = await main.evaluate(async (element) => {
      const all = (selector) => [...element.querySelectorAll(selector)];
      await Promise.all(all('img').map((picture) => picture.decode()));
      const hashes = ['', ...all('h2').map(({ id }) => `#${id}`)];
      return {
        places: hashes.map((hash) => location.pathname + hash),
        targets: all('a').map(({ pathname, hash }) => pathname + hash),
        widths: all('img').map(({ naturalWidth }) => naturalWidth),
      };
    });
    places.push(...found.places);
    targets.push(...found.targets);
    pictureWidths.push(...found.widths);
  }
  await read();
  await checkScreen(page, 'handbook');
  for (const chapter of await main.getByRole('link').allTextContents()) {
    await link(chapter).click();
    await expect(heading(chapter)).toBeInViewport();
    await read();
    await link('Alle Kapitel').click();
  }
  expect(targets.filter((target) => !places.includes(target))).toEqual([]);
  expect(Math.min(...pictureWidths)).toBe(585);

  await link('Geld').click();
  await checkScreen(page, 'handbook-chapter');
  await link('Übernehmen Sie zuerst alle Portal-Aufenthalte').click();
  await expect(heading('Ein Gast hat über ein Portal gebucht')).toBeInViewport();
  expect(loaded.filter((url) => url.includes('/admin/handbuch'))).toEqual([]);

  await page.goto('/admin/handbuch/hilfe#wann-sie-fachleute-brauchen');
  await expect(heading('Wann Sie Fachleute brauchen')).toBeInViewport();
  await checkScreen(page, 'handbook-help');
});
