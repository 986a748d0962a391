import { readFile } from 'node:fs/promises';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshots,
  test,
} from '../support/browser';
import { composeMail, SCAM } from '../support/mime';

test.use({ backendOptions: { now: '2031-02-10T08:00:00Z' } });

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('a host reads a mail, sees its stay priced, and answers from a template', async ({
  page,
  backend,
  signIn,
}) => {
  await backend.receiveMail(
    await composeMail({
      from: 'Jörg Müller <joerg@example.net>',
      subject: 'Urlaub im Juli',
      text: 'Moin,\n\nist vom 3. bis 10. Juli frei? Wir kommen zu zweit.\n\nViele Grüße\nJörg Müller',
      attachments: [{ filename: 'Wünsche.txt', content: 'x'.repeat(1536) }],
    }),
  );
  await signIn();
  await page.goto('/admin/contacts?tab=emails');
  await page
    .getByRole('row', { name: /Urlaub im Juli/ })
    .getByRole('link', { name: 'Kontakt anzeigen' })
    .click();
  await expect(page.getByText(/7 Nächte: 833,00/)).toBeVisible();
  const download = page.waitForEvent('download');
  await button(page, 'Wünsche.txt 1,5 KB').click();
  expect(await readFile(await (await download).path(), 'utf8')).toHaveLength(1536);
  await page.getByText('Sicherheitsprüfung').click();
  await expect(page.getByText('Viren: bestanden')).toBeVisible();
  await screenshots(page, 'timeline');

  await button(page, 'Antworten').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Senden').click();
  await expect(dialog.getByText('Bitte füllen Sie alle erforderlichen Felder aus.')).toBeVisible();
  await button(dialog, 'Verfügbarkeitsanfrage').click();
  const filled = /Moin Jörg Müller,[^]*3\. Juli 2031[^]*833,00/;
  await expect(dialog.locator('[name=message]')).toHaveValue(filled);

  await backend.fail({ service: 'ses', status: 400, code: 'MessageRejected', times: 1 });
  await button(dialog, 'Senden').click();
  await expect(dialog.getByText(/Fehler beim E-Mail-Versand: .*Der Mailserver hat/)).toBeVisible();
  await expect(dialog.locator('[name=message]')).toHaveValue(filled);
  await expectAccessible(page);
  await screenshots(page, 'send');
  await button(dialog, 'Senden').click();
  await expect(page.getByText('E-Mail wurde erfolgreich versendet!')).toBeVisible();
  await expect(dialog).toBeHidden();
  await expect(page.getByText('Re: Urlaub im Juli')).toBeVisible();
  expect((await backend.mails()).at(-1)).toMatchObject({
    recipients: ['joerg@example.net'],
    text: expect.stringMatching(filled),
  });
});

test('an HTML mail runs no script and loads nothing', async ({
  page,
  backend,
  signIn,
  consoleErrors,
}) => {
  const probe = `${backend.origin}/probe`;
  const attack = `parent.document.title = 'ran'; document.body.append('ran'); fetch('${probe}')`;
  await backend.receiveMail(
    await composeMail({
      subject: '<b>Bunt</b>',
      text: undefined,
      html: `<style>p { background: url(${probe}) }</style><p>Schöne Grüße</p><script>${attack}</script><img src="${probe}" alt="Bild" onerror="${attack}"><svg onload="${attack}"></svg><a href="javascript:${attack}">Klick</a><iframe src="${probe}"></iframe><meta http-equiv="refresh" content="0;url=${probe}">`,
    }),
  );
  const probes = [];
  page.on('request', (request) => request.url().includes('/probe') && probes.push(request.url()));
  await signIn();
  await page.goto('/admin/contacts?tab=emails');
  await page.getByText('<b>Bunt</b>').click();
  await page.getByRole('tab', { name: 'HTML' }).click();
  const frame = page.frameLocator('iframe');
  await frame.getByText('Klick').click();
  await expect(frame.locator('body')).toHaveText('Schöne GrüßeBildKlick');
  await expect(page.locator('iframe')).toHaveAttribute(
    'sandbox',
    'allow-popups allow-popups-to-escape-sandbox',
  );
  expect([probes, await page.title()]).toEqual([[], expect.not.stringMatching(/^ran$/)]);
  expect(await page.locator('iframe').getAttribute('srcdoc')).not.toMatch(
    /<script|onerror|onload|javascript:|refresh/,
  );
  // Chromium reports the handlers that it refuses while the sanitiser parses, and the test's clock in the frame.
  expect(
    consoleErrors.splice(0).filter((text) => !/inline event handler|Blocked script/.test(text)),
  ).toEqual([]);
  await screenshots(page, 'html');
});

test('the E-Mails tab pages by index, searches, filters and discards a contact', async ({
  page,
  backend,
  signIn,
}) => {
  await backend.receiveMail(
    await composeMail({
      from: 'Werbe Müller <werbung@example.net>',
      subject: 'Günstige Strandkörbe',
    }),
  );
  await backend.table('ContactCommunication').put(
    Array.from({ length: 60 }, (_, n) => ({
      ...{ id: `old-${n}`, mailboxKey: 'ALL', type: 'EMAIL_SENT', direction: 'OUTBOUND' },
      ...{
        subject: `Alt ${n}`,
        content: '',
        searchText: `alt ${n}`,
        emailFrom: 'info@example.org',
        emailTo: 'gast@example.net',
      },
      createdAt: new Date(Date.UTC(2030, 0, n + 1)).toISOString(),
    })),
  );
  await signIn();
  await backend.control('takeCalls');
  await page.goto('/admin/contacts?tab=emails');
  const rows = page.locator('tbody tr');
  await expect(rows).toHaveCount(50);
  const reads = (await backend.control('takeCalls')).filter(({ resources }) =>
    /ContactCommunication/.test(resources.join()),
  );
  expect(new Set(reads.map(({ operation }) => operation))).toEqual(new Set(['Query']));
  await button(page, 'Ältere anzeigen').click();
  await expect(page.getByText('Alt 0', { exact: true })).toBeVisible();

  await page.getByRole('combobox', { name: 'Richtung' }).selectOption('INBOUND');
  await expect(page.getByText('Alt 59')).toBeHidden();
  await screenshots(page, 'emails');
  await page.setViewportSize(PHONE);
  await page.getByRole('searchbox').fill('STRANDKOERBE müller');
  await expect(rows).toHaveCount(1);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await button(rows, 'Verwerfen').click();
  await button(page.getByRole('dialog', { name: 'Kontakt verwerfen?' }), 'Verwerfen').click();
  await expect(rows).toContainText(['Kein Kontakt']);
  await page.getByRole('searchbox').fill('gibt es nicht');
  await expect(page.getByText('Keine E-Mails gefunden.')).toBeVisible();
});

test('spam shows under "Heute", can be confirmed and taken back, and becomes a contact with its mail', async ({
  page,
  backend,
  signIn,
}) => {
  await backend.receiveMail(
    await composeMail({
      from: 'Max Musterscheck <max@freemail.example>',
      subject: 'Reservierung',
      text: SCAM,
      to: undefined,
    }),
  );
  await signIn();
  await page.goto('/admin');
  const row = page.getByRole('link', { name: /max@freemail.example zurückgehalten/ });
  await expect(row).toBeVisible();
  await screenshots(page, 'spam-today');
  await row.click();
  const stage = page.getByRole('combobox', { name: 'Stand der Prüfung' });
  await button(page, 'Als Spam bestätigen').click();
  await expect(page.getByText('Keine Spam-E-Mails gefunden.')).toBeVisible();
  await stage.selectOption('CONFIRMED_SPAM');
  await expect(button(page, 'Bestätigung zurücknehmen')).toBeVisible();
  await screenshots(page, 'spam-confirmed');
  await button(page, 'Bestätigung zurücknehmen').click();
  await expect(page.getByText('Keine Spam-E-Mails gefunden.')).toBeVisible();
  await stage.selectOption('PENDING');
  await expect(
    page.getByText('Ein Teil der Zahlung soll an Dritte weitergeleitet werden.'),
  ).toBeVisible();
  await expectAccessible(page);
  await screenshots(page, 'spam');
  await button(page, 'Als Kontakt hinzufügen').click();
  await expect(page.getByText('E-Mail wurde erfolgreich als Kontakt hinzugefügt!')).toBeVisible();
  await stage.selectOption('CONVERTED_TO_CONTACT');
  await page.getByRole('link', { name: 'Kontakt anzeigen' }).click();
  await expect(page.getByRole('heading', { name: 'Max Musterscheck' })).toBeVisible();
  await expect(page.getByText(SCAM)).toBeVisible();
  await page.goto('/admin');
  await expect(page.getByText('Anfrage von Max Musterscheck')).toBeVisible();
  await expect(row).toBeHidden();
});

test('a mail that cannot be read shows under "Heute", with its original', async ({
  page,
  backend,
  signIn,
}) => {
  await backend.receiveMail(Buffer.from([0, 255, 1, 254]));
  await signIn('editor');
  await page.goto('/admin');
  await page.getByRole('link', { name: /konnte nicht gelesen werden/ }).click();
  await expect(page.getByText('(Kein Inhalt verfügbar)')).toBeVisible();
  const download = page.waitForEvent('download');
  await button(page, 'Original herunterladen').click();
  await button(page, 'Trotzdem herunterladen').click();
  expect([...(await readFile(await (await download).path()))]).toEqual([0, 255, 1, 254]);
  await screenshots(page, 'unreadable');
});

test('the hosts set up pushes, test them, and edit a template', async ({
  page,
  backend,
  signIn,
}) => {
  await signIn();
  await page.goto('/admin/settings?tab=mail');
  await button(page, 'Sicheres Thema erzeugen').click();
  const topic = await page.locator('[name=ntfyTopic]').inputValue();
  await button(page, 'Speichern').first().click();
  await expect(page.getByText('Benachrichtigungen: gespeichert')).toBeVisible();
  await button(page, 'Testnachricht senden').click();
  await expect(page.getByText('Die Testnachricht wurde aufs Handy gesendet.')).toBeVisible();
  expect(await backend.pushes()).toMatchObject([{ topic }]);
  await expectAccessible(page);
  await screenshots(page, 'settings');

  await page.getByRole('tab', { name: 'Dankeschön' }).click();
  const body = page.locator('[name="thankYou.body"]');
  await body.fill('Danke, {{spitzname}}');
  await button(page, 'Speichern').nth(1).click();
  await expect(page.getByText('Den Platzhalter {{spitzname}} gibt es nicht.')).toBeVisible();
  await body.fill('Danke, ');
  await button(page, 'Vorname').click();
  await expect(page.getByRole('region', { name: 'Vorschau' })).toContainText('Danke, Erika');
  await button(page, 'Speichern').nth(1).click();
  await expect(page.getByText('E-Mail-Vorlagen: gespeichert')).toBeVisible();

  await page.goto('/admin/contacts?tab=emails');
  await button(page, 'Neue E-Mail').click();
  await page.locator('[name=to]').fill('neu@example.net');
  await button(page, 'Dankeschön').click();
  await button(page, 'Senden').click();
  await expect(page.getByText('Bitte ersetzen Sie noch: {{vorname}}')).toBeVisible();
  await page.locator('[name=message]').fill('Danke, Ole');
  await button(page, 'Senden').click();
  await expect(page.getByText('E-Mail erfolgreich gesendet!')).toBeVisible();
});
