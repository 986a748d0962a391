import type { Page } from '@playwright/test';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshots,
  test,
} from '../support/browser';
import {
  cutOffBackend,
  declineAnalytics,
  fact,
  holdBackend,
  nameHosts,
  NOW,
  open,
} from '../support/site';

test.use({ backendOptions: { now: NOW }, timezoneId: 'America/Los_Angeles' });

test.beforeEach(async ({ context, backend }) => {
  await declineAnalytics(context);
  if ((await backend.admin.list('listBookings')).length > 0) return;
  const contact = await backend.admin.call('createContact', {
    input: { firstName: 'Max', lastName: 'Mustermann' },
  });
  const stay = { checkInDate: '2031-07-05', checkOutDate: '2031-07-12' };
  await backend.admin.call('createBooking', {
    input: { ...stay, contactId: contact.id, numberOfGuests: 2, status: 'CONFIRMED' },
  });
});

const day = (page: Page, date: string) => page.locator(`[data-day="${date}"] button`);
const field = (page: Page, name: string) => page.locator(`[name=${name}]`);
const send = (page: Page) => page.getByRole('button', { name: 'Nachricht senden' }).click();

async function introduce(page: Page) {
  await page.getByLabel('Vorname').fill('Erika');
  await page.getByLabel('Nachname').fill('Mustermann');
  await field(page, 'email').fill('erika@example.org');
  await field(page, 'message').fill('Moin!');
}

test('the calendar selects as a guest expects, and never across a taken night', async ({
  page,
}) => {
  await open(page, '/belegung');
  await expect(page.getByRole('grid')).toHaveCount(3);
  await expect(page.getByRole('grid').first().locator('td')).toHaveCount(42);
  await expect(page.getByRole('grid').first().locator('th').first()).toHaveText('Mo');
  await expect(day(page, '2031-07-05')).toHaveAccessibleName(
    'Samstag, 5. Juli 2031, nur Abreise möglich, auf Anfrage',
  );
  await expect(day(page, '2031-07-12')).toHaveAccessibleName(/nur Anreise möglich/);
  await expect(day(page, '2031-05-09')).toBeDisabled();
  for (const date of ['2031-07-05', '2031-07-08']) {
    await day(page, date).click();
    await expect(page.locator('[data-selected]')).toHaveCount(0);
  }
  await expect(day(page, '2031-05-10')).toBeEnabled();
  await expect(day(page, '2031-08-01')).toHaveCount(0);

  await day(page, '2031-07-04').click();
  await day(page, '2031-07-03').click();
  await expect(day(page, '2031-07-03')).toHaveAccessibleName(/als Anreise gewählt/);
  await day(page, '2031-07-05').click();
  await expect(page.getByText('03.07.2031 – 05.07.2031, 2 Nächte')).toBeVisible();
  await expect(fact(page, 'Kurzaufenthaltszuschlag').first()).toHaveText(/^80,00/);
  await expect(page.getByText(/Am 05.07.2031 wechseln die Gäste/)).toBeVisible();

  await day(page, '2031-07-01').click();
  await day(page, '2031-07-14').click();
  await expect(page.getByText('Dazwischen ist die Wohnung belegt.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Unverbindlich anfragen' })).toHaveCount(0);

  await page.keyboard.press('ArrowDown');
  await expect(day(page, '2031-07-21')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('14.07.2031 – 21.07.2031, 7 Nächte')).toBeVisible();
  await page.getByRole('button', { name: 'Zum nächsten Monat' }).click();
  await expect(day(page, '2031-08-01')).toBeEnabled();
});

test('picked dates show the whole price and carry into an enquiry', async ({ page, backend }) => {
  await page.setViewportSize({ ...PHONE, width: 360 });
  await open(page, '/belegung');
  await day(page, '2031-07-20').click();
  await day(page, '2031-07-27').click();
  await expect(page.getByText(/^882,00\s€$/).first()).toBeInViewport();
  await page.getByRole('link', { name: 'Weiter' }).click();
  await field(page, 'guestCount').selectOption('3');
  await page.getByLabel('davon Kinder').selectOption('1');
  await page.getByLabel('Alter von Kind 1').selectOption('8');

  await expect(fact(page, 'Übernachtung')).toHaveText(/^833,00/);
  await expect(fact(page, 'Weiteres Kind')).toHaveText(/^70,00/);
  await expect(fact(page, 'Gästebeitrag')).toHaveText(/^49,00/);
  await expect(page.getByText(/Gesamtpreis für 3 Personen 952,00/)).toBeVisible();
  await expect(page.getByText(/Anzahlung 270,90/)).toBeVisible();
  await expect(page.getByText('Kostenlos stornierbar bis 21.05.2031.')).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await screenshots(page, 'quote');

  await page.getByRole('link', { name: 'Unverbindlich anfragen' }).click();
  await expect(page).toHaveURL(
    /subject=booking&checkin=2031-07-20&checkout=2031-07-27&guests=3&nights=7.*#nachricht-senden$/,
  );
  await expect(field(page, 'checkInDate')).toHaveValue('20.07.2031');
  await page.getByLabel('Hochstuhl').check();
  await introduce(page);
  await screenshots(page, 'enquiry');
  const release = await holdBackend(page);
  await send(page);
  await expect(page.getByRole('button', { name: 'Wird gesendet...' })).toBeDisabled();
  release();

  const thanks = page.getByText('Vielen Dank für Ihre Nachricht!');
  await expect(thanks).toBeInViewport();
  await expect(field(page, 'message')).toHaveValue('');
  await expect(field(page, 'checkInDate')).toHaveValue('');
  await page.clock.fastForward(5000);
  await expect(thanks).toBeHidden();
  expect(await backend.admin.list('listContacts')).toContainEqual(
    expect.objectContaining({
      email: 'erika@example.org',
      status: 'ANFRAGE',
      checkOutDate: '2031-07-27',
      guestCount: 3,
      childAges: [8],
      notes: expect.stringContaining('Hochstuhl'),
    }),
  );
});

test('the form offers free dates for taken ones, and names each mistake at its field', async ({
  page,
  backend,
}) => {
  await open(page, '/contact?subject=question&checkin=2031-07-08&nights=3&guests=99');
  await expect(field(page, 'subject')).toHaveValue('question');
  await expect(field(page, 'guestCount')).toHaveValue('');
  await expect(page.getByRole('button', { name: '02.07.2031 – 05.07.2031' })).toBeVisible();
  await page.getByRole('button', { name: '12.07.2031 – 15.07.2031' }).click();
  await expect(page.getByText('Diese Nächte sind frei.')).toBeVisible();

  await page.getByRole('button', { name: 'Im Kalender wählen' }).click();
  await day(page, '2031-07-15').click();
  await expect(field(page, 'checkInDate')).toHaveValue('15.07.2031');
  await field(page, 'checkOutDate').fill('31.9.31');
  await send(page);
  await expect(field(page, 'checkOutDate')).toBeFocused();
  await expect(field(page, 'checkOutDate')).toHaveAccessibleDescription(/gibt es nicht/);
  await expect(field(page, 'firstName')).toHaveAccessibleDescription(/Vorname/);
  await expectAccessible(page);
  await screenshots(page, 'mistakes');

  await field(page, 'checkOutDate').fill('18.7.31');
  await introduce(page);
  await field(page, 'email').fill('frage@example.org');
  await send(page);
  await expect(page.getByText('Vielen Dank für Ihre Nachricht!')).toBeVisible();
  expect(await backend.admin.list('listContacts')).toContainEqual(
    expect.objectContaining({
      email: 'frage@example.org',
      status: 'NEUKONTAKT',
      checkOutDate: '2031-07-18',
    }),
  );
});

test('with the backend down no day is called free, and a failed enquiry keeps its text', async ({
  page,
}) => {
  await cutOffBackend(page);
  await open(page, '/belegung');
  await expect(page.getByText('Die Belegung ist gerade unbekannt.')).toBeVisible();
  await expect(day(page, '2031-07-08')).toHaveAccessibleName(/Belegung unbekannt/);
  await expect(page.getByRole('button', { name: /, frei/ })).toHaveCount(0);
  await day(page, '2031-07-08').click();
  await day(page, '2031-07-10').click();
  await expect(page.getByText('Preise und Zeiten konnten nicht geladen werden.')).toBeVisible();
  await page.getByRole('link', { name: 'Unverbindlich anfragen' }).click();

  await introduce(page);
  await send(page);
  const failure = page.getByText('Es ist ein Fehler aufgetreten. Bitte versuchen Sie es erneut');
  await expect(failure).toBeVisible();
  await page.clock.fastForward(5000);
  await expect(failure).toBeHidden();
  await expect(page.getByText('angekommen ist. Der Server ist nicht erreichbar.')).toBeVisible();
  await expect(field(page, 'message')).toHaveValue('Moin!');

  await page.unrouteAll();
  await send(page);
  await expect(page.getByText('Vielen Dank für Ihre Nachricht!')).toBeVisible();
});

test('the one-page variant hands its enquiry to the mail program', async ({ page, backend }) => {
  await nameHosts(backend);
  await open(page, '/single-page');
  await field(page, 'name').fill('Erika & Max');
  await field(page, 'email').fill('erika@example.org');
  await field(page, 'message').fill('Moin!');
  // Caught here, so that no mail program on this machine starts.
  await page.evaluate(() => {
    navigation.addEventListener('navigate', (event) => {
      document.body.dataset.opened = event.destination.url;
      event.preventDefault();
    });
  });
  await page.getByRole('button', { name: 'Im E-Mail-Programm öffnen' }).click();

  const link = new URL(await page.locator('body[data-opened]').getAttribute('data-opened'));
  expect(link.protocol + link.pathname).toBe('mailto:gastgeber@example.org');
  expect(Object.fromEntries(link.searchParams)).toEqual({
    subject: 'Anfrage von Erika & Max',
    body: 'Name: Erika & Max\r\nE-Mail: erika@example.org\r\n\r\nMoin!',
  });
});

test('a calendar that cannot be fetched costs the guest nothing that was typed', async ({
  page,
}) => {
  await open(page, '/contact');
  await introduce(page);
  await page.route('**/assets/stay-*.js', (route) => route.abort());
  await page.getByRole('button', { name: 'Im Kalender wählen' }).click();
  await expect(page.getByText('Der Kalender konnte nicht geladen werden.')).toBeVisible();
  await expect(field(page, 'message')).toHaveValue('Moin!');
});
