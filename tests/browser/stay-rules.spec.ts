import { bookingDesk } from '../support/bookings';
import { expect, PHONE, test } from '../support/browser';
import { button, fillIn } from '../support/forms';
import { saveSetting } from '../support/invoices';
import { checkScreen } from '../support/screen-checks';
import { panel } from '../support/settings';

test.use({ backendOptions: { now: '2035-01-10T09:00:00Z' }, viewport: PHONE });

test('the hosts price Easter on the calendar, correct it, and add a school holiday', async ({
  page,
  signIn,
}) => {
  await signIn('admin');
  await page.goto('/admin/settings?tab=prices');
  const year = panel(page, 'Preise 2035');
  const day = (date) => year.locator(`[data-day="2035-${date}"]`);
  const dialog = page.getByRole('dialog');
  const hint = year.getByText('23.03.2035 – 26.03.2035: Karfreitag, Ostermontag');
  await expect(hint).toBeVisible();
  await checkScreen(page, 'price-calendar');
  for (const rate of ['125', '129,5']) {
    await day('03-26').click();
    await day('03-23').click();
    await fillIn(dialog, { rate, name: 'Ostern' });
    await button(dialog, 'Speichern').click();
    await expect(day('03-23')).toContainText(rate);
  }
  await expect(day('03-27')).toContainText('99');
  await expect(year.getByRole('table').getByText('Ostern', { exact: true })).toHaveCount(1);
  await expect(hint).toBeHidden();

  await page.getByRole('tab', { name: 'Ferien' }).click();
  await page.locator('summary', { hasText: 'Niedersachsen' }).click();
  await button(page, 'Ferien ergänzen').click();
  await fillIn(dialog, { name: 'Winterferien', from: '1.2.35', to: '2.2.35' });
  await button(dialog, 'Speichern').click();
  await expect(page.getByText('Ihre Angabe', { exact: true })).toBeVisible();
  await checkScreen(page, 'holidays');
  await page.goto('/admin/bookings?tab=year');
  await expect(page.locator('[data-date="2035-02-01"]')).toHaveAttribute('data-holiday', 'school');
  await expect(page.getByRole('link', { name: 'ODbL' })).toBeVisible();
});

test('rules that the hosts switch on reach the calendar, the prices, the terms and "Heute"', async ({
  page,
  backend,
  signIn,
}) => {
  const desk = bookingDesk(backend);
  await desk.book('2035-07-07', '2035-07-17');
  await desk.book('2035-07-19', '2035-07-28');
  const wish = { checkInDate: '2035-07-17', checkOutDate: '2035-07-19', guestCount: 2 };
  await desk.addContact({ firstName: 'Wiebke', status: 'WARTELISTE', ...wish });
  await saveSetting(backend, 'priceRules', { returningPercent: 7.5 });
  await signIn('admin');
  await page.goto('/admin/settings?tab=prices');
  await button(panel(page, 'Preise 2035'), 'Hauptsaison bearbeiten').click();
  await page.getByRole('dialog').getByLabel('Samstag').check();
  await button(page.getByRole('dialog'), 'Speichern').click();
  await expect(panel(page, 'Preise 2035').getByRole('table')).toContainText('samstags');
  await page.getByRole('tab', { name: 'Rabatte' }).click();
  await button(page, 'Rabatt für lange Aufenthalte').click();
  await fillIn(page, {
    gapNights: '3',
    'lengthDiscounts.0.fromNights': '7',
    'lengthDiscounts.0.percent': '5',
  });
  await button(page, 'Speichern').click();
  await expect(page.getByText('Lücken und Rabatte: gespeichert')).toBeVisible();
  await checkScreen(page, 'price-rules');

  await page.goto('/admin');
  const gap = page.getByRole('listitem').filter({ hasText: 'Neue Lücke: 17.07.2035 – 19.07.2035' });
  await expect(gap).toContainText('Wiebke Mustermann');
  await expect(page.getByRole('listitem').filter({ hasText: 'Wunschtermin' })).toContainText(
    '238,00',
  );
  await button(gap, 'Gesehen').click();
  await expect(gap).toBeHidden();

  await page.goto('/belegung');
  await page.getByLabel('Zu einem Monat springen').selectOption('2035-07-01');
  const day = (date) => page.locator(`[data-day="2035-${date}"] button`);
  await expect(day('08-04')).toHaveAccessibleName(/Anreisetag/);
  await expect(day('07-17')).toHaveAccessibleName(/Lücke/);
  await day('08-05').click();
  await expect(page.getByText('an anderen Tagen auf Anfrage')).toBeVisible();
  await day('08-04').click();
  await day('08-11').click();
  const bar = page.getByRole('group', { name: 'Preisleiste' });
  await expect(bar).toContainText('840,35');
  await expect(page.getByText('Rabatt 5 % (ab 7 Nächten)')).toBeVisible();
  await checkScreen(page, 'calendar-rules');
  await button(page, '17.07.2035 – 19.07.2035').click();
  await expect(bar).toContainText('252,00');

  for (const path of ['/preise', '/agb']) {
    await page.goto(path);
    for (const text of ['samstags', /5\s% ab 7 Nächten/, 'Lücke von bis zu 3 Nächten']) {
      await expect(page.getByRole('main')).toContainText(text);
    }
  }
});
