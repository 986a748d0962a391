import { expect, expectAccessible, PHONE, screenshots, test } from '../support/browser';
import { button, expectRefused, field, fillIn } from '../support/forms';
import { offerDesk } from '../support/offers';

test.use({ backendOptions: { now: '2031-05-10T08:00:00Z' }, viewport: PHONE });

const TEXT = 'Ruhig & <b>gemütlich</b>.\nWir kommen wieder!';

test('a guest’s review reaches the site with the hosts’ answer, and is withdrawn', async ({
  page,
  context,
  backend,
  signIn,
}) => {
  const desk = offerDesk(backend);
  const { token } = await desk.link(await desk.book('2031-05-02', '2031-05-09'));
  const guest = await context.newPage();
  await guest.goto(`/gast/${token}`);
  await button(guest, 'Bewertung senden').click();
  await expect(guest.getByText('Bitte vergeben Sie 1 bis 5 Sterne.')).toBeVisible();
  await guest.getByRole('radio', { name: '4 von 5 Sternen' }).check();
  await fillIn(guest, { text: TEXT, name: 'Familie M.' });
  await field(guest, 'mayPublish').check();
  await guest.route('**/graphql', (route) => route.abort(), { times: 1 });
  await button(guest, 'Bewertung senden').click();
  await expect(guest.getByRole('alert').filter({ hasText: 'nicht bestätigen' })).toBeVisible();
  await expectAccessible(guest);
  await screenshots(guest, 'review-form');
  await button(guest, 'Bewertung senden').click();
  await expect(guest.getByText('zurzeit nicht veröffentlicht')).toBeVisible();

  await signIn();
  await page.goto('/admin');
  await page.getByRole('link', { name: 'Neue Bewertung von Familie M.' }).click();
  await expect(button(page, 'Veröffentlichen')).toBeVisible();
  await screenshots(page, 'reviews-admin');
  await button(page, 'Antworten').click();
  await fillIn(page, { answer: 'Bis bald!' });
  await button(page, 'Speichern').click();
  await button(page, 'Veröffentlichen').click();
  await expect(button(page, 'Von der Website nehmen')).toBeVisible();

  await page.getByRole('tab', { name: 'Portalnote' }).click();
  await expectRefused(page, [
    ['url', '', 'Link'],
    ['score', '9,4', 'Bestnote'],
  ]);
  await field(page, 'outOf').selectOption('10');
  await fillIn(page, { portal: 'Musterportal', url: 'example.org/koje', count: '31' });
  await button(page, 'Speichern').click();
  await expect(page.getByText('Portal: gespeichert')).toBeVisible();
  await screenshots(page, 'portal-score');

  await page.goto('/');
  const section = page.locator('#bewertungen');
  await expect(section.getByRole('blockquote')).toHaveText(TEXT);
  await expect(section).toContainText(/Familie M\., zu Gast im Mai 2031.*Bis bald!/s);
  await expect(section).toContainText('Wir wählen aus');
  await expect(section.getByRole('link', { name: /9,4 von 10/ })).toHaveAttribute(
    'href',
    'https://example.org/koje',
  );
  await expectAccessible(page);

  await guest.reload();
  await button(guest, 'Ändern').click();
  await expect(field(guest, 'text')).toHaveValue(TEXT);
  await button(guest, 'Abbrechen').click();
  await screenshots(guest, 'review-own');
  await button(guest, 'Zurückziehen').click();
  await button(guest, 'Bewertung löschen').click();
  await expect(guest.getByText('Ihre Bewertung ist gelöscht.')).toBeVisible();
  await page.reload();
  await expect(section).toContainText('Musterportal');
  await expect(section).not.toContainText(/Familie M|Wir wählen aus/);

  await desk.saveSetting('portalScore', { score: null });
  await page.goto('/about', { waitUntil: 'networkidle' });
  await expect(page.locator('#bewertungen, #fragen')).toHaveCount(0);
});

test('questions show in the hosts’ order, also as structured data', async ({
  page,
  backend,
  signIn,
}) => {
  const { admin, editor } = backend;
  const input = { question: 'Gibt es WLAN?', answer: 'Ja. </script>' };
  const first = await admin.call('saveQuestion', { input });
  await signIn();
  await page.goto('/admin/reviews?tab=questions');
  await button(page, 'Neue Frage').click();
  await expectRefused(page.getByRole('dialog'), [
    ['question', ' ', 'Bitte füllen'],
    ['answer', '', 'Bitte füllen'],
  ]);
  await fillIn(page, { question: 'Wo parken wir?', answer: 'Am Haus.' });
  await button(page, 'Speichern').click();
  await button(page, 'Wo parken wir? bearbeiten').click();
  await fillIn(page, { answer: 'Vor dem Haus.' });
  await button(page, 'Speichern').click();
  await expect(page.getByRole('list', { name: 'Fragen' })).toContainText('Vor dem Haus.');
  await screenshots(page, 'questions-admin');
  const second = (await admin.list('listQuestions')).find(({ id }) => id !== first.id);
  await editor.call('saveDisplayOrder', {
    input: { model: 'Question', ids: [second.id, first.id] },
  });

  await page.goto('/about');
  const section = page.locator('#fragen');
  await expect(section.locator('summary')).toHaveText(['Wo parken wir?', input.question]);
  await section.getByText('Wo parken wir?').click();
  await expect(section.getByText('Vor dem Haus.')).toBeVisible();
  const { mainEntity } = JSON.parse(await section.locator('script').textContent());
  expect(mainEntity[1]).toMatchObject({
    name: input.question,
    acceptedAnswer: { text: input.answer },
  });

  await page.goto('/admin/reviews?tab=questions');
  await button(page, 'Gibt es WLAN? löschen').click();
  await button(page.getByRole('dialog'), 'Löschen').click();
  await expect(page.getByRole('list', { name: 'Fragen' }).getByRole('listitem')).toHaveCount(1);
});
