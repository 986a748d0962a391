import { expect, expectAccessible, screenshots, test } from '../support/browser';
import { button, expectRefused, field, fillIn } from '../support/forms';
import { plainPhoto } from '../support/photos';
import { deleteAllTips } from '../support/standard-tips';

test('a holiday tip is written, shown to guests, and goes with its section', async ({
  page,
  backend,
  signIn,
}) => {
  await deleteAllTips(backend);
  await signIn('admin');
  await page.goto('/admin/activities/unknown/items');
  await expect(page.getByText('Bereich nicht gefunden')).toBeVisible();
  await expect(page).toHaveURL('/admin/activities');
  await button(page, 'Meldung schließen').click();

  const dialog = page.getByRole('dialog');
  await button(page, 'Neuer Bereich').click();
  await expectRefused(dialog, [
    ['sectionTitle', '', 'Bitte füllen'],
    ['displayOrder', '-1', 'von 0 bis'],
  ]);
  await fillIn(dialog, { sectionTitle: 'Im Watt', displayOrder: '0' });
  await button(dialog, 'Speichern').click();
  await expect(dialog).toBeHidden();
  await screenshots(page, 'sections');
  await page.getByRole('link', { name: 'Im Watt' }).click();
  await expect(page.getByText('Noch keine Einträge vorhanden')).toBeVisible();

  await button(page, 'Ersten Eintrag erstellen').click();
  await expectRefused(dialog, [
    ['title', '', 'Bitte füllen'],
    ['description', '', 'Bitte füllen'],
    ['displayOrder', '-1', 'von 0 bis'],
  ]);
  const choose = (buffer, mimeType = 'image/jpeg') =>
    field(dialog, 'image').setInputFiles({ name: 'watt', mimeType, buffer });
  await choose(Buffer.alloc(25 * 1024 * 1024 + 1));
  await expect(dialog).toContainText('Bild ist zu groß. Maximum 25MB erlaubt.');
  await choose(Buffer.from('Text'), 'text/plain');
  await expect(dialog).toContainText('Bitte wählen Sie eine gültige Bilddatei.');
  await choose(await plainPhoto('red').jpeg().toBuffer());
  await button(dialog, 'Bild entfernen').click();
  // As large as a phone's photo: the 5 MB count after shrinking.
  await choose(Buffer.concat([await plainPhoto('teal').jpeg().toBuffer()], 8 * 1024 * 1024));
  await fillIn(dialog, {
    title: 'Wattwanderung',
    description: 'Nur mit <b>Führung</b>.',
    displayOrder: '0',
  });
  for (const [index, point] of ['Weg damit', ' Priele ', '', 'Muscheln'].entries()) {
    await button(dialog, 'Punkt hinzufügen').click();
    await expect(field(dialog, `interestingPoints.${index}`)).toBeFocused();
    await page.keyboard.insertText(point);
  }
  await button(dialog, 'Punkt 1 entfernen').click();
  await expectAccessible(page);
  await screenshots(page, 'item');

  await page.route('**/temp/uploads/**', (route) => route.abort(), { times: 1 });
  await button(dialog, 'Speichern').click();
  await expect(dialog).toContainText('Fehler beim Hochladen des Bildes');
  await button(dialog, 'Speichern').click();
  const card = page.getByRole('list', { name: 'Einträge' });
  await expect(card.locator('li li')).toHaveText(['Priele', 'Muscheln']);
  await expect(card).toContainText('Reihenfolge: 0');
  await screenshots(page, 'items');

  await page.goto('/activities');
  await expect(page.getByText('Nur mit <b>Führung</b>.')).toBeVisible();
  await expect(page.getByAltText('Wattwanderung')).toHaveAttribute('srcset', /400w/);

  await page.goto('/admin/activities');
  await button(page, 'Im Watt löschen').click();
  await expect(dialog).toContainText('Alle Einträge');
  await button(dialog, 'Löschen').click();
  await expect(page.getByText('Noch keine Bereiche vorhanden')).toBeVisible();
  expect(await backend.visitor.list('listActivityItems')).toEqual([]);
  expect(await backend.bucket().keys('public/activity-images/')).toEqual([]);

  await page.route('**/graphql', (route) => route.abort());
  await page.reload();
  await expect(page.getByText('Fehler beim Laden der Bereiche')).toBeVisible();
  await page.unroute('**/graphql');
  await button(page, 'Erneut laden').click();
  await expect(page.getByText('Noch keine Bereiche vorhanden')).toBeVisible();
});

test('the hosts rewrite their terms with a preview, and can go back', async ({
  page,
  backend,
  signIn,
}) => {
  await signIn('editor');
  await page.goto('/admin/texts?tab=agb');
  const [text, preview] = [
    field(page, 'body'),
    page.getByRole('region', { name: 'Vorschau des Textes' }),
  ];
  await expect(preview).toContainText('30 %');
  await expectAccessible(page);
  await screenshots(page, 'texts');
  await expectRefused(page, [['body', '{{anzalung}}', 'Platzhalter gibt es nicht']]);
  await text.fill('Ein Schlüssel kostet 25 €. Die Anzahlung beträgt ');
  await field(page, 'placeholder').selectOption('{{anzahlung}}');
  await expect(preview).toContainText('Die Anzahlung beträgt 30 %');
  await expect(page.getByText('Fest eingetippte Angaben (25 €)')).toBeVisible();

  await page.getByRole('tab', { name: 'Links' }).click();
  await expect(text).not.toHaveValue(/Schlüssel kostet/);
  await backend.admin.call('saveSiteText', {
    input: { id: 'agb', body: 'Von der anderen Gastgeberin' },
  });
  await page.getByRole('tab', { name: 'AGB' }).click();
  await button(page, 'Speichern').click();
  await expect(page.getByRole('dialog')).toContainText('Von der anderen Gastgeberin');
  await button(page, 'Auswahl speichern').click();
  await expect(page.getByText('Eigene Fassung', { exact: true })).toBeVisible();

  await backend.admin.call('saveSetting', {
    input: { settingKey: 'payment', settingValue: '{"depositPercent":20}' },
  });
  await page.goto('/agb');
  await expect(page.getByRole('main')).toContainText('Die Anzahlung beträgt 20 %');

  await page.goto('/admin/texts?tab=agb');
  await button(page, 'Standardtext wiederherstellen').click();
  await button(page, 'Zurücksetzen').click();
  await expect(page.getByText('Standardtext', { exact: true })).toBeVisible();
  await expect(text).not.toHaveValue(/Schlüssel kostet/);
  await button(page, 'Fassung 2').click();
  await expect(page.getByRole('dialog')).toContainText('Ein Schlüssel kostet');
});
