import { expect, screenshots, test } from '../support/browser';
import { bounceOf } from '../support/mime';
import { offerDesk } from '../support/offers';
import { checkScreen } from '../support/screen-checks';

test.use({ backendOptions: { now: '2031-02-10T08:00:00Z' } });

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('what an outage or a wrong address kept from a guest stands in "Heute" until it is sent', async ({
  page,
  backend,
  signIn,
}) => {
  const desk = offerDesk(backend);
  const sent = await desk.offer('2031-07-03', '2031-07-10', {
    contactId: (await desk.addContact({ email: 'tipfehler@example.net' })).id,
  });
  await backend.receiveMail(await bounceOf((await backend.mails())[0]));
  await backend.fail({ service: 'ses' });
  const input = {
    firstName: 'Ole',
    lastName: 'Muster',
    email: 'ole@example.net',
    message: 'Frei?',
  };
  await backend.visitor.call('submitEnquiry', { input });
  await signIn();
  await page.goto('/admin');
  const row = (text) => page.getByRole('listitem').filter({ hasText: text });
  const acknowledgement = row('E-Mail an ole@example.net vielleicht nicht gesendet');
  await expect(row('E-Mail an tipfehler@example.net nicht zugestellt')).toBeVisible();
  await expect(acknowledgement).toBeVisible();
  await checkScreen(page, 'unsent-today');

  await acknowledgement.getByRole('link').click();
  await expect(page.getByText('Benachrichtigung „Neue Kontaktanfrage“')).toBeVisible();
  await expect(button(page, 'Erneut senden')).toHaveCount(2);
  await screenshots(page, 'unsent-timeline');
  await page.goBack();

  await backend.clearFaults();
  await button(acknowledgement, 'Erneut senden').click();
  await button(page.getByRole('dialog'), 'Erneut senden').click();
  await expect(acknowledgement).toBeHidden();
  const { id, version } = await backend.admin.call('getContact', { id: sent.contact.id });
  await backend.admin.call('updateContact', { input: { id, version, email: 'gut@example.net' } });
  await button(row('Benachrichtigung an Sie'), 'Erledigt').click();
  await button(row('E-Mail noch an gut@example.net senden'), 'Erneut senden').click();
  await expect(button(page, 'Erneut senden')).toBeHidden();
  await expect(row('gut@example.net')).toBeHidden();
  expect((await backend.mails()).slice(-2).map(({ recipients }) => recipients)).toEqual([
    ['ole@example.net'],
    ['gut@example.net'],
  ]);
});

test('the hosts add a template of their own, and send it with a file', async ({
  page,
  backend,
  signIn,
}) => {
  const desk = offerDesk(backend);
  const contact = await desk.addContact();
  await signIn();
  await page.goto('/admin/settings?tab=mail');
  await button(page, 'Vorlage hinzufügen').click();
  await page.locator('[name="templates.0.name"]').fill('Fahrräder');
  await page.locator('[name="templates.0.subject"]').fill('Ihre Räder');
  await page.locator('[name="templates.0.body"]').fill('Moin {{vorname}}, anbei die Radkarte.');
  await button(page, 'Speichern').last().click();
  await expect(page.getByText('Eigene Vorlagen: gespeichert')).toBeVisible();
  await screenshots(page, 'own-templates');

  await page.goto(`/admin/contacts/${contact.id}`);
  await button(page, 'E-Mail').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Fahrräder').click();
  const attach = (name, buffer) =>
    dialog.locator('[type=file]').setInputFiles({ name, buffer, mimeType: 'application/pdf' });
  await attach('Nichts.pdf', Buffer.alloc(0));
  await expect(dialog.getByText('„Nichts.pdf“ ist leer.')).toBeVisible();
  await attach('Radkarte Ostfriesland.pdf', Buffer.from('Karte'));
  await checkScreen(page, 'attachment');
  await button(dialog, 'Senden').click();
  await expect(button(page, 'Radkarte Ostfriesland.pdf 5 B')).toBeVisible();
  expect(await desk.mailsTo(contact)).toMatchObject([
    {
      subject: 'Ihre Räder',
      html: expect.stringContaining('Moin Erika, anbei die Radkarte.'),
      attachments: [{ filename: 'Radkarte Ostfriesland.pdf', size: 5 }],
    },
  ]);
});

test('a link for an address that an editor entered waits in "Heute" for an admin', async ({
  page,
  backend,
  signIn,
}) => {
  const desk = offerDesk(backend);
  const { id } = await desk.addContact();
  const email = 'geaendert@example.net';
  await backend.editor.call('updateContact', { input: { id, email } });
  const { token } = await desk.offer('2031-08-03', '2031-08-10', { contactId: id });
  await signIn();
  await page.goto('/admin');
  await expect(page.getByText('Ein Helfer hat den Empfänger geändert.')).toBeVisible();
  await screenshots(page, 'unconfirmed-address');

  await button(page, 'Adresse bestätigen').click();
  await expect(page.getByRole('dialog')).toContainText(email);
  await button(page, 'Bestätigen und senden').click();
  await expect(page.getByText('Die Nachricht wurde gesendet.')).toBeVisible();
  expect(await desk.mailsTo({ email })).toMatchObject([{ text: expect.stringContaining(token) }]);
});
