import jsQR from 'jsqr';
import sharp from 'sharp';
import { extractText } from 'unpdf';
import { expect, PHONE, test } from '../support/browser';
import { offerDesk } from '../support/offers';
import { checkScreen } from '../support/screen-checks';

test.use({ backendOptions: { now: '2031-07-04T09:00:00Z' }, viewport: PHONE });

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const row = (page, hasText) => page.getByRole('listitem').filter({ hasText });
const panel = (page, name) =>
  page
    .locator('section')
    .filter({ has: page.getByRole('heading', { name, exact: true }) })
    .last();

async function fill(page, values) {
  for (const [name, value] of Object.entries(values))
    await page.locator(`[name="${name}"]`).fill(value);
}

async function scan(picture) {
  const { data, info } = await sharp(await picture.screenshot())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height).data;
}

test('a foreign guest checks in, finds the house cleaned, and signs a printed Meldeschein', async ({
  page: host,
  context,
  backend,
  signIn,
}) => {
  const desk = offerDesk(backend);
  await desk.saveSetting('apartment', { address: 'Musterdeich 1, 26506 Norden' });
  await desk.book('2031-06-28', '2031-07-04');
  const booking = await desk.book('2031-07-05', '2031-07-12', { numberOfGuests: 3 });
  const { token } = await desk.link(booking);

  await signIn('admin');
  await host.goto('/admin/settings?tab=arrival');
  await fill(host, { accessInformation: 'Im Kasten neben der Tür, Code 86420.' });
  await fill(host, { arrivalInformation: 'Am Siel links ab.\n'.repeat(8) });
  await fill(host, { wifiName: 'Koje;Gast', wifiPassword: 'Möwe im Wind' });
  await press(panel(host, 'Anfahrt, Schlüssel und WLAN'), 'Speichern');
  await press(host, 'Abschnitt hinzufügen');
  await fill(host, { 'houseGuide.0.title': 'Müll', 'houseGuide.0.text': 'Dienstags <b>früh</b>' });
  await press(panel(host, 'Hausmappe'), 'Speichern');
  await expect(host.getByText('Hausmappe: gespeichert')).toBeVisible();
  await press(host, 'Link erstellen');
  const cleanerLink = await host.getByRole('link', { name: '/reinigung/' }).getAttribute('href');
  await checkScreen(host, 'arrival-settings');

  const guest = await context.newPage();
  await guest.goto(`/gast/${token}`);
  await expect(guest.getByRole('button', { name: 'Jetzt einchecken' })).toBeInViewport();
  await press(guest, 'Jetzt einchecken');
  await fill(guest, { arrivalTime: '17:30', companions: 'Mia und Finn', message: 'Mit Rädern' });
  await guest.getByLabel('Reisebett').check();
  await press(guest, 'Check-in senden');
  await expect(guest.getByText('Frage nach der Staatsangehörigkeit')).toBeVisible();
  await guest.getByLabel('Mindestens eine Person').check();
  await fill(guest, {
    'forms.0.lastName': 'Żółć-Voorbeeld',
    'forms.0.firstNames': 'Jan',
    'forms.0.birthDate': '3.7.85',
    'forms.0.nationalities': 'niederländisch',
    'forms.0.address': 'Voorbeeldstraat 1, 9711 AA Groningen, Niederlande',
    'forms.0.passportNumber': 'nx12 ab345',
    'forms.0.companionNationalities': 'polnisch',
  });
  await guest.getByLabel('Zahl der ausländischen Mitreisenden').selectOption('2');
  await checkScreen(guest, 'guest-check-in');
  await press(guest, 'Check-in senden');
  await expect(guest.getByText('Ankunft gegen 17:30 Uhr')).toBeInViewport();
  await press(guest, 'Angaben ändern');
  await expect(guest.getByText('haben wir von Jan Żółć-Voorbeeld')).toBeVisible();
  await fill(guest, { arrivalTime: '18:00' });
  await press(guest, 'Check-in senden');
  await expect(guest.getByText('Ankunft gegen 18:00 Uhr')).toBeVisible();

  const answer = await guest.goto(cleanerLink);
  expect(answer.headers()['x-robots-tag']).toBe('noindex');
  await expect(guest.getByText('2 Betten, Reisebett')).toBeVisible();
  await expect(guest.getByRole('button', { name: 'Fertig' })).toBeInViewport();
  await checkScreen(guest, 'cleaning-plan');
  await press(guest, 'Fertig');
  await expect(guest.getByText('Fertig gemeldet am 04.07.2031')).toBeVisible();

  await backend.setClock('2031-07-05T13:00:00Z');
  await context.clock.setSystemTime(backend.now());
  await guest.goto(`/gast/${token}`);
  for (const words of ['Musterdeich 1', 'Google Maps', 'Code 86420', 'Möwe im Wind'])
    await expect(guest.getByText(words)).toBeInViewport();
  expect(await scan(guest.getByRole('img', { name: 'WLAN-Code' }))).toBe(
    String.raw`WIFI:T:WPA;S:Koje\;Gast;P:Möwe im Wind;;`,
  );
  await guest.getByText('Müll', { exact: true }).click();
  await expect(guest.getByText('Dienstags <b>früh</b>')).toBeVisible();
  await checkScreen(guest, 'guest-on-arrival');

  await host.goto('/admin');
  await expect(row(host, 'Anreise heute')).toContainText(
    'Ankunft gegen 18:00 Uhr · mit Mia und Finn · Reisebett · „Mit Rädern“',
  );
  await expect(row(host, 'Die Wohnung ist fertig')).toBeVisible();
  await host.getByRole('link', { name: 'Meldeschein für' }).click();
  await expect(host.getByRole('dialog')).toContainText('NX12AB345');
  await press(host.getByRole('dialog'), 'Schließen');
  await press(host, 'Check-in ändern');
  await fill(host, { 'forms.0.firstNames': 'Jan Willem' });
  await checkScreen(host, 'check-in-dialog');
  await press(host.getByRole('dialog'), 'Speichern');
  await press(host, 'Gästekarte notieren');
  await fill(host, { guestCardNumber: 'GK-1001, GK-1002' });
  await press(host.getByRole('dialog'), 'Speichern');
  await press(host, 'Meldeschein drucken');
  await checkScreen(host, 'registration-dialog');
  const path = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/meldeschein.pdf`;
  const pdf = await host.pdf({ path, preferCSSPageSize: true });
  const { text: pages } = await extractText(new Uint8Array(pdf));
  expect(pages).toHaveLength(1);
  expect(pages[0]).toMatch(
    /^Meldeschein.*05\.07\.2031.*12\.07\.2031.*Voorbeeld.*Jan Willem.*03\.07\.1985.*Groningen.*polnisch.*NX12AB345.*Unterschrift/s,
  );
  expect(pages[0]).not.toMatch(/Mia|GK-1001|€/);
  await press(host.getByRole('dialog'), 'Schließen');
  await press(panel(host, 'Ankunft'), 'Ist unterschrieben');
  await expect(host.getByText('Aufbewahren bis 12.07.2032')).toBeVisible();
  expect(await desk.reload(booking)).toMatchObject({ guestCardNumber: 'GK-1001, GK-1002' });

  await backend.setClock('2032-07-13T08:00:00Z');
  await backend.runSchedule('contacts');
  await host.goto('/admin');
  const reminder = row(host, 'Meldeschein vernichten, bis 12.10.2032');
  await press(reminder, 'Ist vernichtet');
  await press(host, 'Ja, vernichtet');
  await expect(reminder).toBeHidden();
});
