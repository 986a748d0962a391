import { expect, PHONE, test } from '../support/browser';
import { contactDesk } from '../support/contacts';
import { button } from '../support/forms';
import { ADDRESS, offerDesk } from '../support/offers';
import { checkScreen } from '../support/screen-checks';

test.use({ backendOptions: { now: '2031-05-10T08:00:00Z' }, viewport: PHONE });

test('a paid guest is deleted, what was kept is found and erased, and the invoice goes in its time', async ({
  page,
  context,
  backend,
  signIn,
}) => {
  const desk = offerDesk(backend);
  await desk.saveSetting('hosts', { ...ADDRESS, names: 'Erika Wirtin' });
  await desk.saveSetting('invoicing', { taxMode: 'SMALL_BUSINESS', taxNumber: '00/000/00000' });
  const guest = await desk.addContact({ ...ADDRESS, lastName: 'Anrufer', email: null });
  await contactDesk(backend).log(guest, { content: 'Mag lieber Tee als Kaffee' });
  const booking = await desk.book('2031-05-01', '2031-05-05', { contactId: guest.id });
  await desk.pay(booking, 'FINAL', 436);
  await backend.admin.call('issueInvoice', { input: { bookingId: booking.id } });

  await signIn();
  await page.goto(`/admin/contacts/${guest.id}`);
  await button(page, 'Löschen').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('mindestens bis 31.12.2039');
  await checkScreen(page, 'delete-contact');
  await button(dialog, 'Endgültig löschen').click();

  await page.getByRole('tab', { name: 'Aufbewahrt' }).click();
  const kept = page.getByRole('tabpanel');
  await expect(kept).toContainText(/Erika Anrufer.*Mag lieber Tee/);
  await checkScreen(page, 'kept');
  const download = page.waitForEvent('download');
  await button(kept, 'Exportieren').click();
  expect((await download).suggestedFilename()).toBe('Auskunft-Erika-Anrufer-2031-05-10.zip');
  await button(kept, 'Alles löschen').click();
  await dialog.getByRole('button', { name: /löschen/i }).click();
  await expect(page.getByText('keine Anfragen, Anrufe oder Notizen aufbewahrt')).toBeVisible();

  await backend.setClock('2040-01-02T08:00:00Z');
  await context.clock.setSystemTime(backend.now());
  await page.goto('/admin');
  const row = page.getByRole('listitem').filter({ hasText: 'Rechnungen aus 2031' });
  await expect(row).toBeVisible();
  await checkScreen(page, 'expired-invoices');
  await button(row, 'Löschen').click();
  await dialog.getByRole('button', { name: /löschen/i }).click();
  await expect(row).toBeHidden();
  expect(await backend.admin.list('listInvoices')).toEqual([]);
});
