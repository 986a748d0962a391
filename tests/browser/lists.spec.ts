import { addDays } from '#domain/days/day';
import { expect, PHONE, screenshots, test } from '../support/browser';
import { contactRow } from '../support/contacts';
import { composeMail } from '../support/mime';
import { checkScreen } from '../support/screen-checks';
import { button, createBooking, field } from './booking-screens';

test.use({ backendOptions: { now: '2031-12-29T09:00:00Z' }, viewport: PHONE });

/** The element is the one that a tap so far from its middle would hit, with no bar over it. */
const takesTap = (element, [right, down] = [0, 0]) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2 + right, y + height / 2 + down));
};
const expectInReach = (locator) => expect.poll(() => locator.evaluate(takesTap)).toBe(true);

test('on a phone, the coming stays are at hand, in the list, the year and the search', async ({
  page,
  backend,
  signIn,
}) => {
  const stays = [
    ['Müller', '2031-12-30', 1],
    ['Zuletzt', '2032-11-10', 7],
    ['Gewesen', '2031-08-01', 7, 'CANCELLED'],
    ['Janssen', '2032-01-05', 7],
    ['de Vries', '2032-02-02', 4],
  ];
  for (const [name, checkInDate, nights, status = 'CONFIRMED'] of stays) {
    const checkOutDate = addDays(checkInDate, nights);
    await createBooking(backend, name, { checkInDate, checkOutDate, status, agreedPrice: 500 });
  }
  await backend.receiveMail(await composeMail({ subject: 'Empfohlen', text: 'Von Frau Müller.' }));
  await signIn();
  await page.goto('/admin/bookings');

  const rows = page.getByRole('table', { name: 'Buchungen' }).getByRole('link');
  await expect(rows).toHaveText([/Müller 500,00\s€ offen/, /Janssen/, /de Vries/, /Zuletzt/]);
  await expectInReach(rows.last());
  await checkScreen(page, 'booking-list');
  await field(page, 'view').selectOption('Neueste zuerst');
  await expect(rows).toHaveText([/de Vries/, /Janssen/, /Gewesen/, /Zuletzt/, /Müller/]);
  await rows.first().click();
  await page.getByRole('navigation', { name: 'Pfad' }).getByRole('link').click();
  await expect(field(page, 'view')).toHaveValue('NEWEST');

  await page.getByRole('tab', { name: 'Jahresübersicht' }).click();
  await expect(page.getByRole('heading', { name: 'Dez 2031 – Nov 2032' })).toBeVisible();
  await expect(page.getByRole('link', { name: /Zuletzt/ }).first()).toBeVisible();
  const oneNight = page.getByRole('link', { name: /Müller/ });
  for (const edge of [
    [-21, 0],
    [21, 0],
    [0, -21],
    [0, 21],
  ])
    expect(await oneNight.evaluate(takesTap, edge), `at ${edge}`).toBe(true);
  await screenshots(page, 'year');

  await page.getByRole('link', { name: 'Suche' }).click();
  await expect(page.getByLabel('Alles durchsuchen')).toBeFocused();
  await expectInReach(page.getByRole('searchbox'));
  await page.keyboard.type('Muller');
  const hits = page.locator('tbody tr');
  await expect(hits).toHaveText([/Erika Müller/, /Erika Müller.*30\.12\.2031/, /Von Frau Müller/]);
  await checkScreen(page, 'search');
  await hits.last().click();
  await expect(page.getByRole('dialog')).toContainText('Von Frau Müller.');
  await page.keyboard.press('Escape');
  await hits.first().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Erika Müller');
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('Muller');
  await expect(hits).toHaveCount(3);
});

test('a list keeps its search, filter and place after Back, even where it loads anew', async ({
  page,
  backend,
  signIn,
}) => {
  await backend
    .table('Contact')
    .put(
      Array.from({ length: 150 }, (_, n) =>
        contactRow(`c${n}`, { lastName: `Möller ${n}`, status: 'WARTELISTE' }),
      ),
    );
  await page.clock.install({ time: backend.now() });
  await signIn();
  await page.goto('/admin/contacts');
  await page.getByRole('button', { name: 'Warteliste 150' }).click();
  await page.getByRole('searchbox').fill('moller 1');
  await expect(page.getByText(/^69 von \d+ Kontakten/)).toBeVisible();
  await screenshots(page, 'contact-list');
  await button(page, 'Weitere anzeigen').click();
  const row = page.getByRole('table').getByRole('link').nth(60);
  await row.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  const [name] = (await row.textContent()).match(/Gast Möller \d+/);
  await row.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);

  // Long enough for the loaded list to be forgotten.
  await page.clock.fastForward('06:00');
  await page.goBack();
  await expect(row).toContainText(`${name} `);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
  await expect(page.getByRole('searchbox')).toHaveValue('moller 1');
  await expect(page.getByRole('button', { pressed: true })).toHaveText(/Warteliste/);

  await page.getByRole('navigation', { name: 'Verwaltung' }).getByText('Kontakte').click();
  await expect(page.getByRole('searchbox')).toHaveValue('');
});
