import { WORDED_PARTS } from '#domain/blocks/block';
import { BLOCK_PAGES } from '#domain/site-content/registry';
import { TEXT_PAGE_TITLES } from '#domain/texts/text-pages';
import { PUBLIC_PATHS } from '../../src/site/metadata/page-metadata';
import { expect, PHONE, test } from '../support/browser';
import { button, expectRefused, field, fillIn } from '../support/forms';
import { addPhoto, plainPhoto } from '../support/photos';
import { checkScreen } from '../support/screen-checks';
import { declineAnalytics, fact, nameHosts, NOW, open, saveSetting } from '../support/site';

test.use({ backendOptions: { now: NOW }, viewport: PHONE, hasTouch: true });
test.beforeEach(({ context }) => declineAnalytics(context));

test('the facts that the hosts state appear at a glance, and no others', async ({
  page,
  signIn,
}) => {
  await signIn('admin');
  await page.goto('/admin');
  await page.getByRole('link', { name: 'Die Wohnung beschreiben' }).click();
  await expectRefused(page, [
    ['squareMetres', '4800', 'zwischen 1 und 500'],
    ['position', 'am Deich', 'Koordinaten'],
  ]);
  await fillIn(page, { squareMetres: '48,5 m²', beds: 'Doppelbett', position: '53,56 7,1' });
  await field(page, 'amenities.wifi').check();
  await button(page, 'Ziel entfernen').first().click();
  await button(page, 'Speichern').click();
  await expect(page.getByText('Angaben zur Wohnung: gespeichert')).toBeVisible();
  await checkScreen(page, 'facts-form');

  for (const path of ['/', '/about']) {
    await open(page, path);
    const glance = page.locator('[data-from=facts]');
    await expect(glance.locator('dd, li')).toHaveText(['48,5 m²', 'Doppelbett', 'WLAN']);
  }
  await open(page, '/lage');
  await expect(page.getByRole('link', { name: 'Google Maps' })).toHaveAttribute(
    'href',
    /destination=53\.56%2C7\.1$/,
  );
  await expect(fact(page, 'Norddeich')).toHaveText('9 km');
  await expect(page.getByText('8 km')).toBeHidden();
});

test('an editor rewrites a block from a phone, sees it first, and finds the way back', async ({
  page,
  backend,
  signIn,
}) => {
  await signIn('editor');
  await page.goto('/admin/texts');
  const dialog = page.getByRole('dialog').first();
  const preview = dialog.getByRole('region', { name: 'Vorschau' });
  const edit = () => button(page, 'Ändern: Hier geben die Gezeiten den Takt vor').click();
  async function save() {
    await button(dialog, 'Speichern').click();
    await expect(dialog).toBeHidden();
  }

  await edit();
  const typed = '15. März: Gäst*innen und Freund*innen\n1. November: Tee';
  await fillIn(dialog, { title: 'Unser Jahr', text: typed });
  await button(dialog, 'Fett').click();
  await expect(preview.locator('p strong')).toHaveText('Tee');
  await button(dialog, 'Link').click();
  await page.getByRole('dialog').last().getByLabel('Ziel').selectOption('/fruehstueck');
  await button(page, 'Einfügen').click();
  await expect(preview.getByRole('link', { name: 'Tee' })).toHaveAttribute('href', '/fruehstueck');
  const buffer = await plainPhoto().jpeg().toBuffer();
  await field(dialog, 'photo').setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer });
  await expect(preview.getByAltText('Vorschau von a.jpg')).toBeVisible();
  await checkScreen(page, 'block-dialog');
  await saveSetting(backend, 'blocks:home', { reasons: { isHidden: true } });
  await save();
  await checkScreen(page, 'block-list');

  await edit();
  await button(dialog, 'Standard wiederherstellen').click();
  await save();
  await expect(page.getByText('Unser Jahr')).toBeHidden();
  await button(page, 'Rückgängig').click();
  await expect(page.getByText('Unser Jahr')).toBeVisible();

  await open(page, '/');
  const welcome = page.locator('section', { hasText: 'Unser Jahr' });
  await expect(welcome.locator('p')).toHaveText(typed);
  await expect(welcome.getByRole('img', { name: 'Unser Jahr' })).toBeVisible();
  await expect(page.getByText('Frühstück auf Wunsch')).toBeHidden();
  await expect(page.getByRole('img', { name: /^Illustration/ })).toHaveCount(0);
});

/** Runs in the page: what it says and shows, apart from figures and the workings of a form. */
function wordsAndPictures() {
  const exempt = 'nav, form, [data-from]:not([data-from=tips])';
  const within = (selector: string) => [
    ...document.querySelectorAll(`:is(main, footer) :is(${selector})`),
  ];
  const passages = within('p, li, blockquote, h1, h2, h3, h4').filter((at) => !at.closest(exempt));
  return {
    all: document.body.textContent,
    passages: passages.map(({ textContent }) => textContent),
    pictures: within('img').map((image) => image.getAttribute('alt')),
  };
}

test('with every text and picture replaced, no page has a default left', async ({
  page,
  backend,
}) => {
  for (const { id } of await backend.table('GalleryImage').all())
    await backend.admin.call('deleteGalleryImage', { input: { id } });
  const { id: picture } = await addPhoto(backend.admin, { title: 'EIGEN' });
  const marks: string[] = [];
  for (const { key, blocks } of BLOCK_PAGES) {
    const edits = blocks.map((block) => {
      const parts = WORDED_PARTS.filter((part) => part in block);
      const words = parts.map((part) => [part, `EIGEN ${key}/${block.name}/${part}`] as const);
      marks.push(...words.map(([, mark]) => mark));
      return [block.name, { ...Object.fromEntries(words), picture }] as const;
    });
    await saveSetting(backend, `blocks:${key}`, Object.fromEntries(edits));
  }
  for (const id of Object.keys(TEXT_PAGE_TITLES))
    await backend.admin.call('saveSiteText', { input: { id, body: 'EIGEN' } });
  const own = {
    sectionTitle: 'EIGEN',
    title: 'EIGEN',
    description: 'EIGEN',
    interestingPoints: '[]',
  };
  for (const table of [backend.table('ActivitySection'), backend.table('ActivityItem')])
    await table.put((await table.all()).map((row) => ({ ...row, ...own })));
  await saveSetting(backend, 'apartment', { beds: 'EIGEN' });
  await nameHosts(backend);
  await backend.publish();

  const defaults = BLOCK_PAGES.flatMap(({ blocks }) => blocks)
    .flatMap(({ text = '' }) => text.split(/\n|\{\{.*?\}\}/))
    .filter((sentence) => sentence.length > 25);
  let site = '';
  for (const path of [...PUBLIC_PATHS, '/gibt-es-nicht']) {
    await open(page, path);
    const { all, passages, pictures } = await page.evaluate(wordsAndPictures);
    const foreign = [...passages, ...pictures].filter((words) => !words?.includes('EIGEN'));
    expect.soft([...foreign, ...defaults.filter((text) => all.includes(text))], path).toEqual([]);
    site += all;
  }
  // These need reviews, questions, no photo at all, or the other rule for seasons.
  const conditional = /shared\/reviews|about\/questions|gallery\/drawings|preise\/byNight/;
  expect(marks.filter((mark) => !site.includes(mark) && !conditional.test(mark))).toEqual([]);
});
