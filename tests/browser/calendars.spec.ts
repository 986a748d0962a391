import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshots,
  test,
} from '../support/browser';
import { feedOf, sampleFeed, startPortal } from '../support/portal';
import { button, createBooking, dialog, field, fill, submit } from './booking-screens';

test.use({ backendOptions: { now: '2027-02-01T09:00:00Z' }, viewport: PHONE });
test.describe.configure({ mode: 'serial' });

const TAB = '/admin/settings?tab=calendars';
const [airbnb, fewo] = await Promise.all([startPortal(), startPortal()]);
test.afterAll(() => [airbnb, fewo].forEach((portal) => portal.stop()));

test('a host connects a portal, and takes one of its stays over from the year view', async ({
  page,
  signIn,
}) => {
  airbnb.serve(sampleFeed('airbnb'));
  await signIn();
  await page.goto(TAB);
  await button(page, 'Portal verbinden').click();
  const form = dialog(page, 'Portal verbinden');
  await fill(form, { name: 'Airbnb', url: 'kein Link' });
  await button(form, 'Speichern').click();
  await expect(form.getByRole('alert')).toContainText('keine gültige Adresse');
  await expect(field(form, 'name')).toHaveValue('Airbnb');
  await screenshots(page, 'portal-form');
  await field(form, 'url').fill(airbnb.url);
  await submit(form);

  const card = page.getByRole('region', { name: 'Airbnb', exact: true });
  await expect(card).toContainText('Verbunden');
  const table = page.getByRole('table', { name: 'Aufenthalte aus den Portalen' });
  await expect(table.getByText('Nicht übernommen')).toHaveCount(3);
  await button(page, 'Adresse erzeugen').click();
  const address = await page.getByLabel('Adresse für Ihre Kalender-App').inputValue();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await screenshots(page, 'portals');

  await page.goto('/admin/bookings?tab=year&year=2027');
  await page
    .getByRole('button', { name: /Airbnb.*20\.08\.2027/ })
    .first()
    .click();
  await expect(dialog(page, 'Belegung bei Airbnb')).toContainText('3 Nächte');
  await screenshots(page, 'portal-stay');
  await button(page, 'Als Buchung übernehmen').click();
  const booking = dialog(page, 'Als Buchung übernehmen');
  await fill(booking, { firstName: 'Erika', lastName: 'Musterfrau', basePrice: '412,50' });
  await screenshots(page, 'take-over');
  await submit(booking);
  await screenshots(page, 'portal-year');
  expect(await (await fetch(address)).text()).toContain('Erika Musterfrau');

  await page.goto(TAB);
  await button(table, '20.08.2027 – 23.08.2027').click();
  await page.getByRole('link', { name: 'Zur Buchung' }).click();
  await expect(page.getByText('412,50 €').first()).toBeVisible();
});

test('"Heute" names a double booking, a failing feed and an emptied one until each is dealt with', async ({
  page,
  backend,
  signIn,
}) => {
  await createBooking(backend, 'Mustermann', {
    checkInDate: '2027-03-28',
    checkOutDate: '2027-04-04',
  });
  fewo.serve(sampleFeed('fewo-direkt'));
  await backend.admin.call('saveCalendarFeed', { input: { name: 'FeWo-direkt', url: fewo.url } });
  airbnb.serve(sampleFeed('html-error-page'));
  fewo.serve(feedOf());
  await backend.runSchedule('calendars');
  await backend.advanceClock({ hours: 6, minutes: 5 });
  await page.clock.setSystemTime(backend.now());

  await signIn();
  await page.goto('/admin');
  const row = (text: string) => page.getByRole('listitem').filter({ hasText: text });
  await expect(row('Kalender von Airbnb ist nicht abrufbar')).toContainText('Webseite');
  await expect(row('Mögliche Doppelbuchung über FeWo-direkt')).toContainText('Erika Mustermann');
  await screenshots(page, 'portals-today');
  await button(row('Mögliche Doppelbuchung'), 'Ansehen').click();
  await expect(button(page, 'Ist keine Doppelbuchung')).toBeVisible();
  await expectAccessible(page);
  await screenshots(page, 'portal-conflict');
  await button(page, 'Ist keine Doppelbuchung').click();
  await button(dialog(page, 'Keine Doppelbuchung?'), 'Bestätigen').click();
  await expect(page.getByText('Mögliche Doppelbuchung')).toHaveCount(0);
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Kalender von FeWo-direkt ist plötzlich leer' }).click();
  const stays = page.getByRole('row').filter({ hasText: 'FeWo-direkt' });
  await expect(stays).toHaveCount(3);
  await screenshots(page, 'portals-troubled');
  await button(page, 'Nächte freigeben').click();
  await button(dialog(page, 'Nächte freigeben?'), 'Freigeben').click();
  await expect(stays).toHaveCount(0);

  airbnb.serve(sampleFeed('airbnb-next-day'));
  await button(page, 'Jetzt abrufen').click();
  await expect(page.getByText(/^Bei Airbnb storniert: 20\.08\.2027/)).toBeVisible();
  await signIn('editor');
  await page.goto('/admin');
  await expect(row('Bei Airbnb storniert')).toContainText('20.08.2027');
  await expect(row('Fehler beim Laden der Portal')).toHaveCount(0);
});

test('"Jetzt abrufen" and the booking name a conflict, which "Heute" keeps after the stay', async ({
  page,
  backend,
  signIn,
}) => {
  const { id } = await createBooking(backend, 'Musterkind', {
    checkInDate: '2027-10-03',
    checkOutDate: '2027-10-10',
  });
  fewo.serve(feedOf(['2027-10-03', '2027-10-10']));
  await signIn();
  await page.goto(TAB);
  await button(page, 'Jetzt abrufen').click();
  await expect(
    page.getByText(/^Mögliche Doppelbuchung über FeWo-direkt: .*Musterkind/),
  ).toBeVisible();
  await screenshots(page, 'portal-fetched');
  await page.goto(`/admin/bookings/${id}`);
  await expect(page.getByText('Mögliche Doppelbuchung über FeWo-direkt')).toBeVisible();
  await screenshots(page, 'portal-booking');

  await backend.setClock('2028-01-10T09:00:00Z');
  await page.clock.setSystemTime(backend.now());
  await backend.runSchedule('calendars');
  await page.goto('/admin');
  const row = (text: string) => page.getByRole('listitem').filter({ hasText: text });
  await expect(row('Mögliche Doppelbuchung')).toContainText('03.10.2027');
  await button(row('Bei Airbnb storniert'), 'Ansehen').click();
  await button(page, 'Buchung bleibt so').click();
  await button(dialog(page, 'Buchung unverändert lassen?'), 'Bestätigen').click();
  await expect(page.getByText('Bei Airbnb storniert')).toHaveCount(0);
});

test('the hosts rebuild a calendar that differs, check new prices, and see no half-restored data', async ({
  page,
  backend,
  signIn,
}) => {
  await createBooking(backend, 'Mustergast', {
    checkInDate: '2028-07-03',
    checkOutDate: '2028-07-10',
  });
  await backend.table('Occupancy').remove({ id: '2028' });
  for (const name of ['upkeep', 'settings']) await backend.runSchedule(name);
  await page.clock.setSystemTime(backend.now());
  await signIn();
  await page.goto('/admin');
  await expect(page.getByText('03.07.2028 bis 10.07.2028 fehlt im Kalender')).toBeVisible();
  await screenshots(page, 'upkeep-today');
  await button(page, 'Kalender neu aufbauen').click();
  await expect(page.getByText('Der Kalender stimmt wieder.')).toBeVisible();
  await button(page, 'Geprüft').click();
  await expect(page.getByText('Neue Preise wurden angelegt')).toHaveCount(0);

  await backend.table('Upkeep').put({ id: 'restore', findings: [] });
  await page.goto('/admin/bookings');
  await expect(page.getByText('Ihre Daten sind erst zum Teil wiederhergestellt')).toBeVisible();
  await expect(page.getByText('Mustergast')).toHaveCount(0);
  await screenshots(page, 'upkeep-restoring');
  await page.goto('/belegung');
  await expect(page.getByText('Die Belegung ist gerade unbekannt')).toBeVisible();
  await screenshots(page, 'upkeep-site');
});
