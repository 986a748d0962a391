import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshots,
  test,
} from '../support/browser';
import { button, expectRefused, field, fillIn } from '../support/forms';
import { panel, setting, tariffsNamed } from '../support/settings';

test.use({ backendOptions: { now: '2032-05-10T08:00:00Z' } });

test('days without a price are named, and copying a year closes the gap', async ({
  page,
  backend,
  signIn,
}) => {
  const { id } = (await tariffsNamed(backend, 'Nebensaison')).find(
    ({ validFrom }) => validFrom === '2033-01-01',
  );
  await backend.admin.call('deletePricingConfig', { input: { id } });
  await page.setViewportSize(PHONE);
  await signIn('admin');
  await page.goto('/admin/settings?tab=prices');
  await expect(panel(page, 'Preise 2033')).toContainText(
    '01.01.2033 – 31.03.2033, 01.11.2033 – 31.12.2033',
  );
  await button(panel(page, 'Preise 2033'), 'Kalender anzeigen').click();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await button(page, 'Nach 2033 kopieren').click();
  await button(page.getByRole('dialog'), 'Ersetzen').click();
  await expect(page.getByText('Tage ohne Preis')).toBeHidden();
  expect(await tariffsNamed(backend, 'Hauptsaison')).toHaveLength(3);
});

test('of two hosts saving one setting neither loses a change', async ({
  page,
  backend,
  signIn,
}) => {
  await signIn('admin');
  await page.goto('/admin/settings?tab=config&group=money');
  const tax = panel(page, 'Gästebeitrag');
  await fillIn(tax, { highRate: '4,2', highFrom: '1. April' });
  await backend.editor.call('saveSetting', {
    input: { settingKey: 'resortTax', settingValue: '{"lowRate":2}' },
  });
  await button(tax, 'Speichern').click();
  await expect(field(tax, 'lowRate')).toHaveValue('2,00');
  await expect(field(tax, 'highRate')).toHaveValue('4,20');
  expect(await setting(backend, 'resortTax')).toMatchObject({
    highRate: 4.2,
    lowRate: 2,
    highFrom: '04-01',
  });
  await expectAccessible(page);
});

test('the checklist shrinks as the hosts fill in and decide', async ({ page, backend, signIn }) => {
  await signIn('admin');
  await page.goto('/admin');
  const checklist = panel(page, 'Einrichtung');
  await expect(checklist).toContainText('13 offen');
  await screenshots(page, 'checklist');
  const choices = [
    '10:00 Uhr',
    '20 €',
    '3 Tage nach Buchung',
    '4 Wochen vor Anreise',
    '30 Tage vorher, dann 80 / 100 %',
    'Der jeder einzelnen Nacht',
    'Alle sind eingetragen',
  ];
  for (const choice of choices) {
    await button(checklist, choice).dispatchEvent('click');
    await expect(button(checklist, choice)).toBeHidden();
  }
  expect((await setting(backend, 'sameDayTurnover')).checkoutTime).toBe('10:00');
  expect((await setting(backend, 'stay')).seasonRule).toBe('PER_NIGHT');
  expect(await setting(backend, 'payment')).toEqual({
    depositPercent: 30,
    depositDueDays: 3,
    balanceDueDays: 28,
  });
  expect((await setting(backend, 'cancellation')).scale[0]).toEqual({ fromDays: 30, percent: 0 });
  expect(
    (await tariffsNamed(backend, 'Hauptsaison')).map((tariff) => [
      tariff.shortStayRatePerNight,
      tariff.priority,
    ]),
  ).toEqual(Array(3).fill([139, 10]));

  await checklist.getByRole('link', { name: 'Impressum vervollständigen' }).click();
  const [hosts, bank] = [panel(page, 'Gastgeber'), panel(page, 'Bankverbindung')];
  await fillIn(hosts, {
    names: 'Erika Mustermann',
    street: 'Musterweg 1',
    postalCode: '12345',
    city: 'Musterstadt',
    email: 'Erika@Example.org',
    phone: '01234 5678',
  });
  await button(hosts, 'Speichern').click();
  await expectRefused(bank, [['iban', 'DE89 3704 0044 0532 0130 01', 'Zahlendreher']]);
  await fillIn(bank, { accountHolder: 'Erika Mustermann', iban: 'de89370400440532013000' });
  await button(bank, 'Speichern').click();
  await expect(field(bank, 'iban')).toHaveValue('DE89 3704 0044 0532 0130 00');
  await screenshots(page, 'config-hosts');
  await page.goBack();
  await checklist.getByRole('link', { name: 'Die Schlüsselübergabe beschreiben' }).click();
  const key = page.getByLabel('Schlüssel und Zugang');
  await key.fill('Wir öffnen Ihnen selbst.');
  await button(page.locator('form', { has: key }), 'Speichern').click();
  await expect(page.getByText('Anfahrt, Schlüssel und WLAN: gespeichert')).toBeVisible();
  await page.goBack();
  await expect(checklist.getByRole('link')).toHaveText([
    'Steuerangaben eintragen',
    'Die Wohnung beschreiben',
    'Eigene Fotos hochladen',
  ]);
});
