import { expect, screenshots, test } from '../support/browser';
import { button, field, fillIn, settingsSection } from '../support/forms';
import { offerDesk } from '../support/offers';
import { plainPhoto } from '../support/photos';
import { panel, setting } from '../support/settings';
import { createBooking, dialog, NOW } from './booking-screens';

test.use({ backendOptions: { now: NOW } });

const question = (page) => dialog(page, 'Eingaben verwerfen?');
const stay = (page) => button(question(page), 'Weiter bearbeiten').click();
const discard = (page) => button(question(page), 'Verwerfen').click();
const menu = (page, name) =>
  page.getByRole('navigation', { name: 'Verwaltung' }).getByRole('link', { name });

/** Does what makes the browser ask, says no, and gives the kind of its question. */
async function refuse(page, action) {
  const asked = page.waitForEvent('dialog').then(async (box) => {
    await box.dismiss();
    return box.type();
  });
  await action();
  return asked;
}
const refuseReload = (page) =>
  refuse(page, () => page.evaluate(() => void setTimeout(() => location.reload())));

test('a typed setting outlives tabs, links, Back, Forward, reload and logout until it is given up', async ({
  page,
  backend,
  signIn,
}) => {
  await signIn();
  await page.goto('/admin/gallery');
  await menu(page, 'Einstellungen').click();
  await settingsSection(page, 'Aufenthalt').click();
  // This form saves by itself, so leaving it at once saves too.
  await field(page, 'allowSameDayTurnover').check();
  await settingsSection(page, 'Zahlung').click();
  const deposit = field(page, 'depositPercent');
  await expect(deposit).toBeVisible();
  expect((await setting(backend, 'sameDayTurnover')).allowSameDayTurnover).toBe(true);

  await menu(page, 'Texte').click();
  await expect(page).toHaveURL('/admin/texts');
  await page.goBack();
  await deposit.fill('25');
  const ways = [
    () => settingsSection(page, 'Ihre Angaben').click(),
    () => settingsSection(page, 'Preise').click(),
    () => menu(page, 'Kontakte').click(),
    () => button(page, 'Logout').click(),
    () => page.goBack(),
    () => page.goForward(),
    () => page.goBack(),
  ];
  for (const leave of ways) {
    await leave();
    await stay(page);
    await expect(page).toHaveURL('/admin/settings?tab=money');
    await expect(deposit).toHaveValue('25');
  }
  expect(await refuseReload(page)).toBe('beforeunload');

  await page.goForward();
  await screenshots(page, 'unsaved-setting');
  await discard(page);
  await expect(page.getByRole('heading', { name: 'Texte', level: 1 })).toBeVisible();
  await page.goBack();
  await expect(deposit).toHaveValue('30');

  await deposit.fill('20');
  await menu(page, 'Kontakte').click();
  await discard(page);
  await expect(page).toHaveURL('/admin/contacts');
  await page.goBack();
  await deposit.fill('35');
  await button(panel(page, 'Zahlung'), 'Speichern').click();
  await settingsSection(page, 'Preise').click();
  await expect(page.getByRole('heading', { name: 'Preise 2031' })).toBeVisible();
  expect((await setting(backend, 'payment')).depositPercent).toBe(35);
});

test('a typed reply, an upload batch and a tip’s new picture are asked about; an untouched form is not', async ({
  page,
  backend,
  signIn,
}) => {
  const { admin } = backend;
  const photo = {
    name: 'deich.jpg',
    mimeType: 'image/jpeg',
    buffer: await plainPhoto().jpeg().toBuffer(),
  };
  const dates = { checkInDate: '2031-08-02', checkOutDate: '2031-08-09' };
  const { id, contactId } = await createBooking(backend, 'Antwort', dates);
  await admin.call('updateContact', { input: { id: contactId, email: 'antwort@example.org' } });
  await admin.call('saveActivitySection', { input: { sectionTitle: 'Im Watt' } });
  await signIn();

  await page.goto(`/admin/bookings/${id}`);
  await button(page, 'Bearbeiten').click();
  await expect(dialog(page, 'Buchung bearbeiten')).toContainText('833,00');
  await field(page, 'notes').focus();
  await field(page, 'notes').blur();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.locator(`a[href="/admin/contacts/${contactId}"]`).first().click();
  await button(page, 'E-Mail').first().click();
  await fillIn(page, { message: 'Moin, gern!' });
  await page.goBack();
  await stay(page);
  await expect(field(page, 'message')).toHaveValue('Moin, gern!');
  await button(page, 'Abbrechen').click();

  await menu(page, 'Gallery').click();
  await button(page, 'Bilder hochladen').first().click();
  await field(page, 'files').setInputFiles(photo);
  await expect(field(page, 'images.0.title')).toBeVisible();
  await page.goBack();
  await stay(page);
  await expect(field(page, 'images.0.title')).toBeVisible();
  await button(page, 'Abbrechen').click();

  await menu(page, 'Aktivitäten').click();
  await page.getByRole('link', { name: 'Im Watt' }).click();
  await button(page, 'Ersten Eintrag erstellen').click();
  await field(page, 'image').setInputFiles(photo);
  await expect(button(page, 'Bild entfernen')).toBeVisible();
  await button(page, 'Schließen').click();
  await discard(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a half-written enquiry is still there after the terms and Back, and is stored nowhere', async ({
  page,
}) => {
  const typed = {
    checkInDate: '05.07.2031',
    firstName: 'Wiebke',
    message: 'Ist ein Hund erlaubt?',
  };
  await page.goto('/contact');
  await expect(button(page, 'Nachricht senden')).toBeEnabled();
  await fillIn(page, typed);
  await field(page, 'wantsTravelCot').check();
  await page.getByLabel('per Anruf').check();
  const readTerms = async () => {
    await page.getByRole('contentinfo').getByRole('link', { name: 'AGB' }).press('Enter');
    await expect(field(page, 'message')).toBeHidden();
    await page.goBack();
  };
  await readTerms();
  await readTerms();
  for (const [name, value] of Object.entries(typed))
    await expect(field(page, name)).toHaveValue(value);
  await expect(field(page, 'wantsTravelCot')).toBeChecked();
  await expect(page.getByLabel('per Anruf')).toBeChecked();
  const kept = () => JSON.stringify([localStorage, sessionStorage, history.state, document.cookie]);
  expect(await page.evaluate(kept)).not.toContain('Wiebke');
  expect(await refuseReload(page)).toBe('beforeunload');

  await fillIn(page, {
    checkInDate: '',
    lastName: 'Muster',
    email: 'w@example.org',
    phone: '030 1',
  });
  await button(page, 'Nachricht senden').click();
  await expect(field(page, 'message')).toHaveValue('');
  await readTerms();
  await expect(field(page, 'firstName')).toHaveValue('');
});

test('a guest is asked before a link or a reload takes the typed address away', async ({
  page,
  backend,
}) => {
  const { token } = await offerDesk(backend).offer('2031-09-06', '2031-09-13');
  await page.goto(`/gast/${token}`);
  await field(page, 'street').click();
  await fillIn(page, { street: 'Deichweg 1' });
  const imprint = page.getByRole('link', { name: 'Impressum' });
  expect(await refuse(page, () => imprint.click())).toBe('confirm');
  expect(await refuseReload(page)).toBe('beforeunload');
  await expect(field(page, 'street')).toHaveValue('Deichweg 1');

  page.once('dialog', (box) => box.accept());
  await imprint.click();
  await expect(page).toHaveURL('/impressum');
});
