import { expect, screenshots, test } from '../support/browser';
import { button, expectRefused, field, fillIn, settingsSection } from '../support/forms';
import { panel, setting, tariffsNamed } from '../support/settings';

// Already 2032 in Berlin, still 2031 in Los Angeles.
test.use({
  backendOptions: { now: '2031-12-31T23:10:00Z', standardData: false },
  timezoneId: 'America/Los_Angeles',
});

for (const timezoneId of ['America/Los_Angeles', 'Europe/Berlin']) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test('a price is checked, stored as typed, shown in the calendar and deleted', async ({
      page,
      backend,
      signIn,
    }) => {
      await signIn('admin');
      await page.goto('/admin/settings?tab=prices');
      await expect(page.getByRole('table')).toHaveCount(3);
      await expect(page.getByRole('heading', { name: /^Preise / })).toHaveText([
        'Preise 2032',
        'Preise 2033',
        'Preise 2034',
      ]);

      await button(page, 'Neuer Preis').click();
      const dialog = page.getByRole('dialog');
      for (const [name, value] of [
        ['shortStayNights', '2'],
        ['maxGuests', '3'],
        ['minimumStay', '3'],
        ['extraAdultRate', '20,00'],
      ]) {
        await expect(field(dialog, name)).toHaveValue(value);
      }
      await dialog.getByText('Für Fortgeschrittene', { exact: true }).click();
      await expectRefused(dialog, [
        ['name', ' ', 'Bitte füllen'],
        ['baseRatePerNight', '', 'Bitte füllen'],
        ['validFrom', '', 'Bitte füllen'],
        ['validTo', '', 'Bitte füllen'],
        ['shortStayNights', '0', '1 bis 3'],
        ['priority', '-1', 'ganze Zahl von 0 bis 100'],
        ['maxGuests', '0', '1 bis 10'],
        ['minimumStay', '0', 'von 1 bis'],
      ]);
      await expectRefused(dialog, [
        ['baseRatePerNight', '-1', 'negativ'],
        ['extraPersonRate', '-1', 'negativ'],
        ['shortStayRatePerNight', '-0,01', 'negativ'],
        ['validFrom', '30.2.32', 'gibt es nicht'],
        ['shortStayNights', '4', '1 bis 3'],
        ['priority', '101', 'ganze Zahl von 0 bis 100'],
        ['maxGuests', '11', '1 bis 10'],
      ]);
      await fillIn(dialog, {
        name: 'Ostern',
        baseRatePerNight: '125,5',
        extraPersonRate: '0',
        shortStayRatePerNight: '150',
        validFrom: '26.3.32',
        shortStayNights: '3',
        priority: '100',
        maxGuests: '10',
        minimumStay: '1',
      });
      await expectRefused(dialog, [['validTo', '25.3.32', 'nicht vor']]);
      await expect(dialog).toContainText('Zuschlag von 24,50');
      await screenshots(page, 'tariff');
      await fillIn(dialog, { validTo: '1. April 2032', priority: '0' });
      await expect(dialog).toContainText('sondern „Zwischensaison“ (Priorität 5).');
      await field(dialog, 'priority').fill('100');
      await expect(dialog).not.toContainText('Zwischensaison');
      await button(dialog, 'Speichern').click();
      await expect(dialog).toBeHidden();
      expect(await tariffsNamed(backend, 'Ostern')).toMatchObject([
        { baseRatePerNight: 125.5, validFrom: '2032-03-26', validTo: '2032-04-01' },
      ]);

      const year = panel(page, 'Preise 2032');
      for (const [day, level] of [
        ['03-25', 'low'],
        ['03-26', 'high'],
        ['04-01', 'high'],
        ['04-02', 'standard'],
      ]) {
        await expect(year.locator(`[data-day="2032-${day}"]`)).toHaveAttribute('data-level', level);
      }
      await screenshots(page, 'prices');
      await button(year, 'Ostern löschen').click();
      await button(dialog, 'Löschen').click();
      await expect(year.getByRole('table')).not.toContainText('Ostern');
      await button(year, '2032 einklappen').click();
      await expect(year.getByRole('table')).toBeHidden();
    });
  });
}

test('a category and a service are checked, and a category in use stays', async ({
  page,
  backend,
  signIn,
}) => {
  await backend.admin.call('createStandardData');
  await signIn('admin');
  await page.goto('/admin/settings?tab=services');
  const dialog = page.getByRole('dialog');
  await button(page, 'Neue Kategorie').click();
  await expectRefused(dialog, [['name', '', 'Bitte füllen']]);
  await field(dialog, 'name').fill('Strand');
  await button(dialog, 'Speichern').click();

  const lists = page.getByRole('tablist', { name: 'Kategorien und Services' });
  await lists.getByRole('tab', { name: 'Services' }).click();
  await screenshots(page, 'services');
  await button(page, 'Neuer Service').click();
  await expectRefused(dialog, [
    ['name', '', 'Bitte füllen'],
    ['basePrice', '', 'Bitte füllen'],
  ]);
  await expect(dialog).toContainText('Bitte wählen Sie eine Kategorie.');
  await expect(dialog).toContainText('Bitte wählen Sie eine Einheit.');
  await expectRefused(dialog, [['basePrice', '-1', 'negativ']]);
  await expectRefused(dialog, [['basePrice', '7,1234', '.']]);
  await fillIn(dialog, { name: 'Bollerwagen', basePrice: '7,05' });
  await field(dialog, 'categoryId').selectOption({ label: 'Strand' });
  await field(dialog, 'unit').selectOption('pro Stück');
  await dialog.getByLabel('Sonntag').check();
  await screenshots(page, 'service');
  await button(dialog, 'Speichern').click();
  await expect(dialog).toBeHidden();
  await field(page, 'categoryFilter').selectOption({ label: 'Strand' });
  await expect(page.locator('tbody tr')).toHaveText([/Bollerwagen.*7,05\s€ pro Stück/]);

  await lists.getByRole('tab', { name: 'Kategorien' }).click();
  await button(page, 'Strand löschen').click();
  await expect(page.getByRole('alert')).toContainText(
    'Diese Kategorie kann nicht gelöscht werden, da 1 Services zugeordnet sind.',
  );
  for (const [list, name] of [
    ['Services', 'Bollerwagen'],
    ['Kategorien', 'Strand'],
  ]) {
    await lists.getByRole('tab', { name: list }).click();
    await button(page, `${name} löschen`).dispatchEvent('click');
    await button(dialog, 'Löschen').click();
    await expect(dialog).toBeHidden();
    await expect(page.getByRole('row', { name })).toHaveCount(0);
  }
});

test('the turnover is saved on every change, and each rule is checked', async ({
  page,
  backend,
  signIn,
}) => {
  await backend.admin.call('createStandardData');
  const reset = { allowSameDayTurnover: false, cleaningTimeMinutes: 120, checkinTime: '15:00' };
  await backend.admin.call('saveSetting', {
    input: { settingKey: 'sameDayTurnover', settingValue: JSON.stringify(reset) },
  });
  await signIn('editor');
  await page.goto('/admin/settings?tab=config');
  const turnover = panel(page, 'An- und Abreise');
  await expect(field(turnover, 'checkoutTime')).toHaveAttribute('type', 'time');
  await expectRefused(turnover, [
    ['cleaningTimeMinutes', '601', '0 bis 600'],
    ['checkinTime', '', 'Uhrzeit'],
  ]);
  await expectRefused(turnover, [['cleaningTimeMinutes', '-1', '0 bis 600']]);
  await fillIn(turnover, { cleaningTimeMinutes: '600', checkinTime: '16:30' });
  await field(turnover, 'allowSameDayTurnover').check();
  await expect(turnover).toContainText('zu wenig Zeit');
  await expect
    .poll(() => setting(backend, 'sameDayTurnover'))
    .toMatchObject({
      allowSameDayTurnover: true,
      cleaningTimeMinutes: 600,
      checkinTime: '16:30',
    });
  await expectRefused(panel(page, 'Aufenthalt'), [
    ['adultFromAge', '3', 'nicht vor dem Kinderpreis'],
  ]);
  await screenshots(page, 'config-stay');

  async function giveUpFor(name) {
    await settingsSection(page, name).click();
    await button(page.getByRole('dialog'), 'Verwerfen').click();
  }
  await giveUpFor('Zahlung');
  await expectRefused(panel(page, 'Zahlung'), [['depositPercent', '101', '0 bis 100']]);
  await expectRefused(panel(page, 'Gästebeitrag'), [
    ['highFrom', '31.4.', 'Tag ohne Jahr'],
    ['lowRate', '-1', 'negativ'],
  ]);
  const cancellation = panel(page, 'Stornierung');
  await button(cancellation, 'Stufe 4 entfernen').click();
  await button(cancellation, 'Speichern').click();
  await expect(cancellation).toContainText('Die letzte Stufe muss bis zur Anreise reichen');
  await screenshots(page, 'config-money');

  await giveUpFor('Ihre Angaben');
  await expect(field(panel(page, 'Gastgeber'), 'email')).not.toBeEditable();
  await expectRefused(panel(page, 'Gastgeber'), [['socialUrl', 'ftp://x.de', 'Internetadresse']]);
  await expect(page.getByText('Bankverbindung')).toBeHidden();
  await giveUpFor('Preise');
  await expect(button(page, 'Hauptsaison bearbeiten')).toHaveCount(3);
  await expect(page.getByRole('button', { name: /löschen|Neuer Preis|kopieren/ })).toHaveCount(0);
});

test('the hosts’ address, which only an admin sets, is checked', async ({ page, signIn }) => {
  await signIn('admin');
  await page.goto('/admin/settings?tab=config&group=hosts');
  await expectRefused(panel(page, 'Gastgeber'), [['email', 'koje@', 'gültige E-Mail']]);
});
