import { bookingDesk } from '../support/bookings';
import { expect, PHONE, test } from '../support/browser';
import { contactDesk, contactRow } from '../support/contacts';
import { settingsSection } from '../support/forms';
import { checkScreen, checkStates } from '../support/screen-checks';

// Half past midnight at the apartment, and still the day before in this browser.
test.use({ backendOptions: { now: '2031-05-09T22:30:00Z' }, timezoneId: 'America/Los_Angeles' });

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const card = (page, label) => page.getByRole('button', { name: new RegExp(`^${label} [\\d–]`) });
const entries = (page) => page.getByRole('list', { name: 'Kommunikation' }).locator('> li');
const returnToTab = (page) =>
  page.evaluate(() => window.dispatchEvent(new Event('visibilitychange')));

async function fill(page, values) {
  for (const [name, value] of Object.entries(values)) {
    await page.getByRole('dialog').locator(`[name=${name}]`).fill(value);
  }
}

async function save(page) {
  await button(page, 'Speichern').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

for (const role of ['admin', 'editor']) {
  test(`loading, failed and empty screens look different to an ${role}`, async ({
    page,
    backend,
    signIn,
  }) => {
    await signIn(role);
    await checkStates(page, '/admin', {
      loading: 'Lade Buchungen...',
      failed: 'Fehler beim Laden der Buchungen',
      never: 'Alles erledigt',
    });
    await expect(page.getByText('Keine anstehenden Buchungen')).toBeVisible();
    await expect(page.getByText('Alles erledigt')).toBeVisible();

    await checkStates(page, '/admin/contacts', {
      loading: 'Lade Kontakte...',
      failed: 'Fehler beim Laden der Kontakte',
      never: 'Keine Kontakte gefunden',
    });
    await expect(page.getByText('Keine Kontakte gefunden')).toBeVisible();
    await expect(button(page, 'Neuer Kontakt')).toHaveCount(role === 'admin' ? 1 : 0);

    const { id } = await contactDesk(backend).add({ email: null });
    await checkStates(page, `/admin/contacts/${id}`, {
      loading: 'Lade Kontakt...',
      failed: 'Fehler beim Laden des Kontakts',
      never: 'Kontakt nicht gefunden',
    });
    await expect(page.getByText('Noch keine Kommunikation')).toBeVisible();
    if (role === 'admin') await expect(button(page, 'E-Mail')).toBeDisabled();
    await page.getByRole('tab', { name: 'Notizen' }).click();
    await expect(page.getByText('Noch keine persönlichen Notizen')).toBeVisible();
    await backend.admin.call('deleteContact', { input: { id } });
    await returnToTab(page);
    await expect(page.getByText('Kontakt nicht gefunden')).toBeVisible();
  });
}

test('the dashboard lists who waits, who comes and goes, and the next five bookings', async ({
  page,
  backend,
  signIn,
}) => {
  const { book, addContact } = bookingDesk(backend);
  const stays = [
    '05-05/05-10',
    '05-11/05-15',
    '06-01/06-05',
    '06-10/06-15',
    '07-01/07-05',
    '08-01/08-05',
  ];
  for (const [number, stay] of stays.entries()) {
    const { id: contactId } = await addContact({ lastName: `Nummer ${number}` });
    const [from, to] = stay.split('/').map((day) => `2031-${day}`);
    await book(from, to, { contactId, status: number === 2 ? 'PENDING' : 'CONFIRMED' });
  }
  await backend.table('Contact').put(
    contactRow('Geduldig', {
      createdAt: '2031-05-01T08:00:00.000Z',
      awaitingReplySince: '2031-05-08T20:00:00.000Z',
    }),
  );
  await signIn('editor');
  await backend.control('takeCalls');
  await page.goto('/admin');

  const row = (text) => page.getByRole('listitem').filter({ hasText: text });
  await expect(row('Anfrage von Gast Geduldig')).toContainText(/wartet seit 26 Std\..*überfällig/);
  await expect(row('Abreise heute')).toContainText('Nummer 0');
  await expect(row('Anreise morgen')).toContainText('Nummer 1');
  await expect(page.getByRole('link', { name: 'Neue Kontakte 6' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Spam 0' })).toHaveAttribute(
    'href',
    '/admin/contacts?tab=spam',
  );
  const upcoming = page.locator('section', { hasText: 'Nächste Buchungen' }).getByRole('link');
  await expect(upcoming).toHaveText([0, 1, 2, 3, 4].map((n) => `Erika Nummer ${n}`));
  await checkScreen(page, 'dashboard');

  await page.getByRole('link', { name: 'Anfrage von Gast Geduldig' }).click();
  await button(page, 'Als beantwortet markieren').click();
  await expect(button(page, 'Als beantwortet markieren')).toBeHidden();
  await page.goBack();
  await expect(row('Abreise heute')).toBeVisible();
  await expect(row('Anfrage von')).toHaveCount(0);
  await upcoming.first().click();
  await expect(page.getByRole('heading', { name: 'Erika Nummer 0' })).toBeVisible();
  await expect(page.getByText('Noch keine Kommunikation')).toBeVisible();

  // Neither page may read a table that grows with the years from end to end.
  const growing =
    /(^|table\/)(Contact\w*|Booking|BookingService|Payment|SpamCommunication|UserReadStatus)-/;
  const calls = (await backend.control('takeCalls')).filter(({ resources }) =>
    resources.some((name) => growing.test(name)),
  );
  expect(calls.filter(({ operation }) => operation === 'Scan')).toEqual([]);
  expect(calls.map(({ operation }) => operation)).toContain('Query');
});

test('a contact is added by keyboard alone, and the dialog holds and returns the focus', async ({
  page,
  backend,
  signIn,
}) => {
  const { keyboard } = page;
  await contactDesk(backend).add({ lastName: 'Bekannt', email: 'bekannt@example.org' });
  await signIn('admin');
  await page.goto('/admin/contacts');
  await page.getByRole('searchbox').focus();
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await expect(page.locator('[name=firstName]')).toBeFocused();
  await keyboard.press('Shift+Tab');
  await keyboard.press('Shift+Tab');
  await expect(button(page, 'Speichern')).toBeFocused();
  await keyboard.press('Enter');
  await expect(page.getByText('Bitte füllen Sie das Feld „Nachname“ aus.')).toBeVisible();
  await expect(page.locator('[name=lastName]')).toBeFocused();
  await keyboard.press('Shift+Tab');

  for (const text of ['Jörg', 'Tastatur', 'BEKANNT@example.org']) {
    await keyboard.type(text);
    await keyboard.press('Tab');
  }
  await expect(page.getByRole('dialog').getByRole('link', { name: 'Erika Bekannt' })).toBeVisible();
  for (let stop = 0; stop < 4; stop++) await keyboard.press('Tab');
  await keyboard.type('31.2.31');
  await keyboard.press('Enter');
  await expect(page.getByText('Das Datum „31.2.31“ gibt es nicht.')).toBeVisible();
  await checkScreen(page, 'add-contact');

  await keyboard.press('Escape');
  await expect(button(page, 'Weiter bearbeiten')).toBeFocused();
  await keyboard.press('Enter');
  await keyboard.press('ControlOrMeta+a');
  await keyboard.type('3.9.31');
  await keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page, 'Neuer Kontakt')).toBeFocused();

  await page.getByRole('link', { name: /^Jörg Tastatur/ }).press('Enter');
  await expect(entries(page)).toContainText([/Initiale Buchungsanfrage.*Anreise: 03\.09\.2031/]);
  await page.getByRole('tab', { name: 'Kommunikation' }).press('End');
  await expect(page).toHaveURL(/\?tab=notes$/);
  await keyboard.press('ArrowRight');
  await expect(page).not.toHaveURL(/tab=/);
});

test('on a phone, a host logs, notes, books, edits, exports and erases', async ({
  page,
  backend,
  signIn,
}) => {
  const { add, enquire, reload } = contactDesk(backend);
  const contact = await add({ lastName: 'Telefonfreundin-Langername', phone: '030 23125 101' });
  await enquire(contact, {
    checkInDate: '2031-11-11',
    checkOutDate: '2031-11-14',
    guestCount: 2,
    message: '<b>Moin</b>',
  });
  await signIn('admin');
  await page.setViewportSize(PHONE);
  await page.goto(`/admin/contacts/${contact.id}`);
  await expect(entries(page).filter({ hasText: '<b>Moin</b>' })).toContainText(
    '11.11.2031 – 14.11.2031',
  );

  await expect(page.getByText('Der Zeitraum ist frei')).toBeVisible();

  // The test's browser is to open neither a dialler nor WhatsApp.
  await page.evaluate(() =>
    addEventListener('click', (event) => {
      if (event.target.closest('a[href^="tel:"], a[href*="wa.me"]')) event.preventDefault();
    }),
  );
  const whatsAppLink = page.getByRole('link', { name: 'WhatsApp' });
  await expect(whatsAppLink).toHaveAttribute('href', 'https://wa.me/493023125101');
  await expect(page.getByRole('link', { name: 'Anruf' })).toHaveAttribute(
    'href',
    'tel:03023125101',
  );
  await page.getByRole('link', { name: 'Anruf' }).click();
  await expect(page.locator('[name=date]')).toHaveValue('10.05.2031');
  await fill(page, { content: 'Zurückgerufen', time: '09:15', notes: 'Sehr nett' });
  await backend.fail({ service: 'lambda', target: 'contacts' });
  await button(page, 'Speichern').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'Fehler beim Speichern der Kommunikation.',
  );
  await checkScreen(page, 'log-call');
  await backend.clearFaults();
  await save(page);
  await expect(entries(page).first()).toContainText('<b>Moin</b>');
  await expect(entries(page).nth(1)).toContainText(
    /10\.05\.2031, 09:15.*Zurückgerufen\s+Notizen: Sehr nett/,
  );
  // It is half past midnight, so that call is only planned.
  await expect(page.getByText('Eine offene Anfrage bleibt offen.')).toBeVisible();
  await expect(button(page, 'Als beantwortet markieren')).toBeVisible();
  await whatsAppLink.click();
  await fill(page, { content: 'Foto vom Deich geschickt' });
  await save(page);
  await expect(button(page, 'Als beantwortet markieren')).toBeHidden();
  await checkScreen(page, 'contact');
  const whatsApp = entries(page).filter({ hasText: 'Foto vom Deich' });
  await button(whatsApp, 'Eintrag löschen').click();
  await button(page.getByRole('dialog'), 'Löschen').click();
  await expect(whatsApp).toHaveCount(0);

  await button(page, 'Notiz').click();
  await fill(page, { content: 'Kommt mit der Bahn' });
  await save(page);
  await page.getByRole('tab', { name: 'Notizen 1' }).click();
  await expect(page.getByRole('list', { name: 'Notizen' })).toContainText('Kommt mit der Bahn');
  await button(page, 'Notiz löschen').click();
  await button(page.getByRole('dialog'), 'Löschen').click();
  await expect(page.getByText('Kommt mit der Bahn')).toBeHidden();
  await button(page, 'Neue Notiz').click();
  await fill(page, { content: 'Mag Tee' });
  await save(page);
  await button(page, 'Buchung aus Notiz').click();
  await expect(page.getByText('Keine Buchungsinformationen in der Notiz gefunden.')).toBeVisible();
  await button(page, 'Notiz bearbeiten').click();
  await fill(page, { content: 'Anreise 1.10.31, Abreise 8.10.31' });
  await save(page);
  await button(page, 'Buchung erstellen').click();
  await expect(page.locator('[name=checkOutDate]')).toHaveValue('08.10.2031');
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page.getByRole('link', { name: 'Zur Buchung (Bestätigt)' })).toBeVisible();
  await page.getByRole('tab', { name: 'Buchungen 1' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('01.10.2031');

  await button(page, 'Bearbeiten').first().click();
  await fill(page, { city: 'Musterstadt' });
  await backend.editor.call('updateContact', { input: { id: contact.id, phone: '030 23125 199' } });
  await checkScreen(page, 'edit-contact');
  await save(page);
  await expect(page.getByText('Kontakt erfolgreich aktualisiert!')).toBeVisible();
  expect(await reload(contact)).toMatchObject({ city: 'Musterstadt', phone: '030 23125 199' });

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Exportieren').click(),
  ]);
  expect(download.suggestedFilename()).toBe(
    'Auskunft-Erika-Telefonfreundin-Langername-2031-05-10.zip',
  );

  await button(page, 'Löschen').first().click();
  await expect(page.getByLabel('Kommunikation behalten')).toBeChecked();
  await page.getByLabel('Alles löschen').check();
  await expect(page.getByRole('dialog').getByRole('link', { name: '01.10.2031' })).toBeVisible();
  await button(page, 'Endgültig löschen').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    '01.10.2031 – 08.10.2031',
  );
  await checkScreen(page, 'delete-contact');
  const [id] = (await reload(contact)).bookingIds;
  await backend.admin.call('deleteBooking', { input: { id } });
  await button(page, 'Endgültig löschen').click();
  await expect(page).toHaveURL('/admin/contacts');
  expect(await reload(contact)).toBeNull();

  await button(page, 'Mehr').click();
  await checkScreen(page, 'menu');
  await page.getByRole('dialog').getByRole('link', { name: 'Konto' }).click();
  await expect(page.getByRole('heading', { name: 'Konto' })).toBeVisible();
  await page.goto('/admin/settings');
  await settingsSection(page, 'Rechnungen').click();
  await expect(page.getByRole('heading', { name: 'Rechnungen', level: 1 })).toBeInViewport();
  await page.goBack();
  await expect(settingsSection(page, 'Preise')).toBeVisible();
});

test('opening reads a contact for that user only, and a later message stays unread', async ({
  page,
  backend,
  signIn,
}) => {
  const { enquire } = contactDesk(backend);
  const guest = { firstName: 'Lena', lastName: 'Lesestand', email: 'lena@example.org' };
  await enquire(guest);
  await enquire(guest);
  const row = page.getByRole('row', { name: 'Lena Lesestand' });
  await signIn('editor');
  await page.goto('/admin/contacts');
  await expect(row).toContainText('2 neu');
  await row.getByRole('cell').last().click();

  await expect(button(page, 'Als ungelesen markieren')).toHaveCount(1);
  await expect(entries(page).filter({ hasText: 'Ursprüngliche Nachricht' })).toHaveCount(1);
  for (const name of ['Löschen', 'Exportieren', 'Anruf', 'Antworten', 'Eintrag löschen']) {
    await expect(button(page, name)).toHaveCount(0);
  }
  await enquire(guest, { message: 'Noch eine Frage' });
  await returnToTab(page);
  await expect(entries(page).filter({ hasText: 'Noch eine Frage' })).toContainText('ungelesen');
  await expect(page.getByRole('tab', { name: 'Kommunikation 1' })).toBeVisible();
  await button(page, 'Als ungelesen markieren').click();
  await expect(page.getByRole('tab', { name: 'Kommunikation 2' })).toBeVisible();
  await button(page, 'Als gelesen markieren').last().click();
  await expect(page.getByRole('tab', { name: 'Kommunikation 1' })).toBeVisible();
  await page.goBack();
  await expect(row).toContainText('1 neu');

  await signIn('admin');
  await page.goto('/admin/contacts');
  await expect(row).toContainText('3 neu');
});

test('among 1,200 contacts the last is found and every count is exact', async ({
  page,
  backend,
  signIn,
}) => {
  const table = backend.table('Contact');
  for (const { id } of await table.all()) await table.remove({ id });
  const statuses =
    'NEUKONTAKT INTERESSENT ANFRAGE RESERVIERUNG GEBUCHT WARTELISTE GAST STAMMGAST STORNIERT INAKTIV'.split(
      ' ',
    );
  const rows = Array.from({ length: 1200 }, (_, n) =>
    contactRow(`Nr${n}`, {
      status: statuses[n % 10],
      email: `gast${n}@example.org`,
      createdAt: new Date(Date.UTC(2031, 4, 1) - n * 3_600_000).toISOString(),
    }),
  );
  Object.assign(rows[1199], { lastName: 'Müller', phone: '+49 (0) 30 23125 177' });
  Object.assign(rows[1198], { incomingCount: 2 });
  await table.put(rows);
  await signIn('admin');
  await page.goto('/admin/contacts');

  const counts = {
    Gesamt: '1.200',
    Neukontakte: 120,
    Interessenten: 120,
    'Potenzielle Buchungen': 240,
    Bestätigt: 360,
    Warteliste: 120,
  };
  for (const [label, count] of Object.entries(counts))
    await expect(card(page, label)).toHaveText(`${label} ${count}`);
  await expect(page.getByText('481 von 1.200 Kontakten')).toBeVisible();
  await expect(page.locator('tbody tr').first()).toContainText('2 neu');

  for (const query of ['mueller', 'muller', '030/231 251 77']) {
    await page.getByRole('searchbox').fill('niemand');
    await expect(page.getByText('Keine Kontakte gefunden')).toBeVisible();
    await page.getByRole('searchbox').fill(query);
    await expect(page.locator('tbody tr')).toContainText(['Müller']);
  }
  await page.getByRole('searchbox').fill('Nr119');
  await checkScreen(page, 'contacts');
  await page.getByRole('searchbox').clear();
  await card(page, 'Warteliste').click();
  await expect(card(page, 'Warteliste')).toHaveAttribute('aria-pressed', 'true');
  await card(page, 'Bestätigt').click();
  await expect(page.getByText('480 von 1.200 Kontakten')).toBeVisible();
  await card(page, 'Gesamt').click();
  await expect(page.getByText('1.200 von 1.200 Kontakten')).toBeVisible();
});
