import type { Locator, Page } from '@playwright/test';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  screenshots,
  test,
} from '../support/browser';
import { composeMail } from '../support/mime';

test.use({ backendOptions: { now: '2031-02-10T08:00:00Z' } });

const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });
const july = { checkInDate: '2031-07-03', checkOutDate: '2031-07-10' };
const GRETA = 'Greta Fokken <greta@example.net>';

test('a mail that was taken for automatic becomes a contact and an offer, and a second address joins it', async ({
  page,
  backend,
  signIn,
}) => {
  const messageId = '<1@example.net>';
  const headers = { 'Auto-Submitted': 'auto-replied' };
  const text = 'Ist vom 3. bis 10. Juli frei? Wir sind 3 Erwachsene.';
  await backend.receiveMail(
    await composeMail({ from: GRETA, subject: 'Juli', text, headers, messageId }),
  );
  await signIn();
  await page.goto('/admin/contacts?tab=emails');
  await page.getByRole('cell', { name: 'Juli', exact: true }).click();
  await screenshots(page, 'without-contact');
  await button(page, 'Kontakt anlegen').click();
  await button(page, 'Speichern').click();
  await button(page, 'Angebot machen').click();
  await expect(page.locator('[name=numberOfGuests]')).toHaveValue('3');

  const second = {
    from: 'G. Fokken <buero@example.com>',
    subject: 'AW: Juli',
    inReplyTo: messageId,
  };
  await backend.receiveMail(await composeMail({ ...second, text: 'Oder vom 17. bis 24. Juli?' }));
  await page.goto('/admin');
  await page.getByRole('link', { name: 'Anfrage von G. Fokken' }).click();
  await expect(page.getByText('Gehört diese E-Mail zu Greta Fokken?')).toBeVisible();
  await screenshots(page, 'suggested');
  await button(page, 'Dorthin verschieben').click();
  await expect(page.getByRole('heading', { name: 'Greta Fokken' })).toBeVisible();
  await expect(page.getByText(/17\.07\.2031 – 24\.07\.2031 · 3\sGäste/).last()).toBeVisible();
  await expectAccessible(page);
  await screenshots(page, 'moved');
  expect(await backend.table('Contact').all()).toHaveLength(1);

  await button(page, 'Ganze E-Mail anzeigen').first().click();
  await button(page, 'Neuen Kontakt anlegen').click();
  await page.getByLabel('Vorname').fill('Gesa');
  await page.getByLabel('Nachname').fill('Fokken');
  await button(page, 'Speichern').click();
  await expect(page.getByRole('heading', { name: 'Gesa Fokken' })).toBeVisible();
  await button(page, 'Ganze E-Mail anzeigen').click();
  await button(page, 'Anderem Kontakt zuordnen').click();
  await page.getByRole('searchbox').fill('Greta');
  await expect(page.getByText('1 Treffer')).toBeVisible();
  await screenshots(page, 'assign');
  await button(page, 'Zuordnen').click();
  await expect(page.getByRole('heading', { name: 'Greta Fokken' })).toBeVisible();
});

test('a mail opened in the list is read, and its answer neither calls taken dates free nor prices a crowd', async ({
  page,
  backend,
  signIn,
}) => {
  const input = { firstName: 'Jan', lastName: 'Ubben' };
  const { id: contactId } = await backend.admin.call('createContact', { input });
  await backend.admin.call('createBooking', {
    input: { contactId, ...july, numberOfGuests: 2, status: 'CONFIRMED' },
  });
  const text = 'Ist vom 3. bis 10. Juli oder vom 3. bis 10. August frei? Wir sind 7 Erwachsene.';
  await backend.receiveMail(await composeMail({ subject: 'Sommer', text }));
  const [mail] = await backend.admin.list('mailsByCreation', {
    mailboxKey: 'ALL',
    sortDirection: 'DESC',
  });

  await signIn();
  await page.goto(`/admin/contacts?tab=emails&mail=${mail.id}`);
  await expect
    .poll(() => backend.table('UserReadStatus').all())
    .toContainEqual(expect.objectContaining({ communicationId: mail.id }));
  await expect(button(page, 'Angebot machen')).toHaveCount(2);
  await button(page, 'Auf die Warteliste').scrollIntoViewIfNeeded();
  await screenshots(page, 'readings');
  await button(page, 'Auf die Warteliste').click();
  await expect(button(page, 'Auf die Warteliste')).toBeHidden();

  await button(page, 'Antworten').click();
  const dialog = page.getByRole('dialog', { name: 'E-Mail senden' });
  await button(dialog, 'Verfügbarkeitsanfrage').click();
  await expect(dialog.locator('[name=message]')).toHaveValue(/3\. Juli[^]*leider schon belegt/);
  await screenshots(page, 'taken');
  await dialog.getByLabel('Lesart für die Vorlage').selectOption({ index: 1 });
  await expect(dialog.locator('[name=message]')).toHaveValue(
    /3\. August[^]*noch frei[^]*{{preis}}/,
  );
  await expect(dialog.getByText(/höchstens 3 Personen/)).toBeVisible();
  await expectNoSidewaysScroll(page);
});

test('an expired hold, an expired offer and a missed wish stay in "Heute" until they are done', async ({
  page,
  backend,
  signIn,
}) => {
  const { admin } = backend;
  const add = (lastName: string, more = {}) =>
    admin.call('createContact', { input: { firstName: 'Familie', lastName, ...more } });
  const [held, offered] = [await add('Halt'), await add('Bot', { email: 'bot@example.net' })];
  await add('Spät', {
    status: 'WARTELISTE',
    checkInDate: '2031-03-01',
    checkOutDate: '2031-03-08',
  });
  await add('Glück', {
    status: 'WARTELISTE',
    checkInDate: '2031-09-01',
    checkOutDate: '2031-09-08',
  });
  const stay = { checkInDate: '2031-10-04', checkOutDate: '2031-10-11', numberOfGuests: 2 };
  const hold = { status: 'PENDING', holdUntil: '2031-02-11T12:00:00Z' };
  await admin.call('createBooking', { input: { contactId: held.id, ...stay, ...hold } });
  await backend.advanceClock({ days: 2 });
  await admin.call('sendOffer', { input: { contactId: offered.id, ...stay } });
  await backend.advanceClock({ days: 60 });
  await backend.runSchedule('offers');
  await page.clock.setSystemTime(backend.now());

  await signIn();
  await page.goto('/admin');
  const rows = page
    .getByRole('listitem')
    .filter({ has: button(page, 'Erledigt'), hasText: 'Familie' });
  await expect(rows).toHaveCount(4);
  await screenshots(page, 'lapsed');
  const done = (title: string) => button(rows.filter({ hasText: title }), 'Erledigt').click();
  await done('Reservierung für Familie Halt ist abgelaufen');
  await done('Angebot für Familie Bot ist abgelaufen');
  await button(page, 'Angebot schließen').click();
  await done('Familie Spät ist verstrichen');
  await button(page, 'Von der Liste nehmen').click();
  await expect(rows).toHaveText([/Familie Glück ist frei/]);
});
